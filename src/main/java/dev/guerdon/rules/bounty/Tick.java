package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Advances a kingdom in time. Live and simulated kingdoms both go through this one pure function. */
public final class Tick {
    /** The most skipped ticks that one call plays one by one. It is a safety limit, far above the longest watch. */
    private static final int MAX_CATCH_UP = 20_000;

    public record Result(List<Decision> decisions, Orders orders) {}

    private Tick() {}

    /** From (state, observations, rules) to (state, orders, payments). */
    public static Effect<Result> advance(Kingdom kingdom, Observation seen, BountyRules rules) {
        return WorkingKingdom.run(kingdom, rules, working -> {
            if (seen.tick() <= working.tick) {
                throw new RuleRefused(Effect.Why.TICK_TOO_OLD, "/tick", Phrase.of("kingdoms.tickTooOld", working.tick));
            }
            catchUp(working, seen.tick() - 1);
            working.tick = seen.tick();
            ObservationIntake.apply(working, seen);
            BountyCompletion.advance(working);
            HeroChoices.make(working);
            return new Result(working.decisions, new OrderPlanner(working).orders());
        });
    }

    /**
     * Plays the ticks that the game skipped, as if each had an empty report. Once the heroes' choices are stable, they
     * are made again only after a settlement or a time-out (a deadline, or the end of a muster's wait). If no watch or
     * escort is advancing either, the loop jumps to the next time-out.
     */
    private static void catchUp(WorkingKingdom working, long lastSkipped) {
        boolean mindsMadeUp = false;
        for (int played = 0; working.tick < lastSkipped; played++) {
            RuleRefused.when(played == MAX_CATCH_UP, "/tick", Phrase.of("kingdoms.tickTooFar"));
            List<Bounty> before = working.openBounties();
            working.tick++;
            BountyCompletion.advance(working);
            if (!mindsMadeUp || working.bounties.size() < before.size() || nextTimeOut(working) <= working.tick) {
                List<Bounty> beforeChoices = working.openBounties();
                int decisions = working.decisions.size();
                HeroChoices.make(working);
                mindsMadeUp = working.decisions.size() == decisions
                        && working.openBounties().equals(beforeChoices);
            }
            if (mindsMadeUp && working.openBounties().equals(before)) {
                working.tick = Math.min(lastSkipped, nextTimeOut(working) - 1);
            }
        }
    }

    private static long nextTimeOut(WorkingKingdom working) {
        return working.bounties.values().stream()
                .flatMap(bounty -> Stream.of(bounty.deadlineTick(), Expedition.leavesAt(bounty)))
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .orElse(Long.MAX_VALUE);
    }
}
