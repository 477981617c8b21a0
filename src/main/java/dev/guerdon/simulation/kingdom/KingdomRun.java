package dev.guerdon.simulation.kingdom;

import static java.util.Objects.requireNonNull;

import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.bounty.Decision;
import dev.guerdon.rules.bounty.Effect;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Posting;
import dev.guerdon.rules.bounty.Settlement;
import dev.guerdon.rules.bounty.Tick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One run: the field reports, the bounty rules answer as they would a live game, and the field obeys. */
final class KingdomRun {
    private final RunSetup plan;
    private final BountyRules rules;
    private final SimulatedGame field;
    private final List<FlagProgress> fates;
    private final Map<String, Integer> flagsByBounty = new HashMap<>();
    private final List<Settlement> settlements = new ArrayList<>();
    private Kingdom kingdom;

    KingdomRun(RunSetup plan, long seed, long number) {
        this.plan = plan;
        rules = plan.ruleset().bounties();
        field = new SimulatedGame(plan.world(), rules, SeededLuck.seedOfRun(seed, number));
        fates = plan.flags().stream().map(FlagProgress::new).toList();
        kingdom = applied(plan.found(field, plan.treasury())).kingdom();
        moveDueFlags();
    }

    /** A world with nothing but warnings is played to its last tick. */
    boolean isOver() {
        return field.tick() == plan.world().ticks
                || (fates.stream().allMatch(FlagProgress::isOver)
                        && plan.flags().stream()
                                .anyMatch(planned -> planned.flag().type() != Bounty.Type.WARNING));
    }

    /** Returns what the heroes decided. */
    List<Decision> advance() {
        HeavyWork.stopIfAbandoned();
        Observation seen = field.play();
        seen.heroes().stream()
                .filter(hero -> Boolean.TRUE.equals(hero.dead()))
                .forEach(hero -> countDeathOf(hero.id()));
        Effect.Applied<Tick.Result> tick = applied(Tick.advance(kingdom, seen, rules));
        kingdom = tick.kingdom();
        tick.value().decisions().stream()
                .filter(decision -> decision.decision() == Decision.Kind.TAKES)
                .forEach(decision -> fate(flagOf(decision.bounty())).taken());
        tick.settled().forEach(closed -> note(closed.settlement()));
        field.obey(tick.value().orders());
        moveDueFlags();
        return tick.value().decisions();
    }

    private void countDeathOf(String hero) {
        kingdom.state().bounties().stream()
                .filter(bounty -> bounty.holders().contains(hero))
                .forEach(bounty -> fate(flagOf(bounty.id())).holderDied());
    }

    private void moveDueFlags() {
        for (int i = 0; i < fates.size(); i++) {
            if (plan.flags().get(i).tick() == field.tick()) {
                post(i);
            }
            if (Objects.equals(plan.flags().get(i).cancelTick(), field.tick())) {
                cancel(i);
            }
        }
    }

    private void cancel(int flag) {
        for (Bounty bounty : kingdom.state().bounties()) {
            if (flagOf(bounty.id()) == flag) {
                Effect.Applied<Settlement> cancelled = cancellation(bounty.id());
                kingdom = cancelled.kingdom();
                note(cancelled.value());
            }
        }
    }

    Effect.Applied<Settlement> cancellation(String bounty) {
        return applied(Posting.cancel(kingdom, rules, bounty));
    }

    private void note(Settlement settlement) {
        settlements.add(settlement);
        fate(flagOf(settlement.bounty())).settled(settlement);
    }

    List<Settlement> settlements() {
        return settlements;
    }

    /** Answers name a bounty by its flag's place, which a flag that was never posted does not shift. */
    String flagId(@Nullable String bounty) {
        return Integer.toString(flagOf(bounty));
    }

    private void post(int flag) {
        if (Posting.post(
                        kingdom,
                        rules,
                        plan.ruleset().ref(),
                        plan.flags().get(flag).flag())
                instanceof Effect.Applied<Bounty> posted) {
            flagsByBounty.put(posted.value().id(), flag);
            fate(flag).posted(kingdom.treasury() - posted.kingdom().treasury());
            kingdom = posted.kingdom();
        } else {
            fate(flag).refused();
        }
    }

    private static <T> Effect.Applied<T> applied(Effect<T> effect) {
        if (effect instanceof Effect.Applied<T> applied) {
            return applied;
        }
        throw new IllegalStateException("The rules refused what a checked world reported: " + effect);
    }

    private int flagOf(@Nullable String bounty) {
        return requireNonNull(flagsByBounty.get(bounty));
    }

    FlagProgress fate(int flag) {
        return fates.get(flag);
    }

    List<FlagProgress> fates() {
        return fates;
    }

    SimulatedGame field() {
        return field;
    }

    Kingdom kingdom() {
        return kingdom;
    }
}
