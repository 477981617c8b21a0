package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.Bin;
import dev.guerdon.contract.model.BountyType;
import dev.guerdon.contract.model.FlagSample;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.Posting;
import dev.guerdon.rules.bounty.Settlement;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.simulation.Estimates;
import dev.guerdon.simulation.Histograms;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What becomes of one flag in one run. */
final class FlagProgress {
    private final RunSetup.Planned planned;
    private final Queue<RunSetup.Raise> raisesToCome;
    private final Map<String, Long> raiseOutcomes = new TreeMap<>();
    private String outcome = "notPosted";
    private boolean over;
    private boolean taken;
    private long paid;
    private long cost;
    private long deaths;
    private @Nullable Long ticksToComplete;

    FlagProgress(RunSetup.Planned planned) {
        this.planned = planned;
        raisesToCome = new ArrayDeque<>(planned.raises());
    }

    /** The flag was not posted: the treasury could not pay, or the target had gone. */
    void refused() {
        over = true;
    }

    /** A warning counts as over once posted: its fee is spent, and the run does not wait for it to end. */
    void posted(long fromTreasury) {
        outcome = "open";
        paid = fromTreasury;
        over = planned.flag().type() == Bounty.Type.WARNING;
        cost = over ? paid : 0;
    }

    /** Hands out each raise once: when its tick has come, or as soon as the flag is over and it can only be refused. */
    RunSetup.@Nullable Raise nextRaise(int tick) {
        RunSetup.Raise next = raisesToCome.peek();
        return next != null && (over || next.tick() <= tick) ? raisesToCome.remove() : null;
    }

    void raised(long amount) {
        paid += amount;
        raiseOutcomes.merge("made", 1L, Long::sum);
    }

    void raiseRefused(String reason) {
        raiseOutcomes.merge(reason, 1L, Long::sum);
    }

    void taken() {
        taken = true;
    }

    void holderDied() {
        deaths++;
    }

    void settled(Settlement settlement) {
        outcome = EnumNames.camelCase(settlement.outcome());
        over = true;
        cost = paid - settlement.toTreasury();
        ticksToComplete =
                settlement.outcome() == Settlement.Ending.COMPLETED ? settlement.tick() - planned.tick() : null;
    }

    boolean isOver() {
        return over;
    }

    boolean isCompleted() {
        return ticksToComplete != null;
    }

    long cost() {
        return cost;
    }

    FlagSample sample() {
        Posting.Flag flag = planned.flag();
        List<Bin> ticks = ticksToComplete == null ? List.of() : List.of(Histograms.binOf(ticksToComplete, 1));
        return new FlagSample(
                        BountyType.valueOf(flag.type().name()),
                        flag.reward(),
                        Estimates.rate(taken ? 1 : 0, 1),
                        Estimates.rate(isCompleted() ? 1 : 0, 1),
                        Map.of(outcome, 1L),
                        ticks,
                        Estimates.ofOne(deaths),
                        Estimates.ofOne(cost))
                .target(flag.target())
                .raiseOutcomes(raiseOutcomes.isEmpty() ? null : raiseOutcomes)
                .ticks(Histograms.percentiles(ticks));
    }
}
