package dev.guerdon.simulation.kingdom;

import static java.util.Objects.requireNonNull;

import dev.guerdon.contract.model.FlagRefusal;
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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a world. On each tick the {@link SimulatedGame} reports, the bounty rules answer as they would to a live
 * game, and the simulated game follows their orders.
 */
final class KingdomRun {
    private static final String TREASURY_TOO_LOW = "treasuryTooLow";

    private final RunSetup setup;
    private final BountyRules rules;
    private final SimulatedGame game;
    private final List<FlagProgress> progressByFlag;
    private final Map<String, Integer> flagsByBounty = new HashMap<>();
    private final List<Settlement> settlements = new ArrayList<>();
    private final List<FlagRefusal> refusals = new ArrayList<>();
    private Kingdom kingdom;

    KingdomRun(RunSetup setup, long seed, long number) {
        this.setup = setup;
        rules = setup.ruleset().bounties();
        game = new SimulatedGame(setup.world(), rules, SeededLuck.seedOfRun(seed, number));
        progressByFlag = setup.flags().stream().map(FlagProgress::new).toList();
        kingdom = applied(setup.found(game.introduce(arrival -> arrival == 0), setup.treasury()))
                .kingdom();
        moveDueFlags();
    }

    /**
     * A run ends at its last tick, or once every flag is over. A world that offers no reward is played to its last tick.
     */
    boolean isOver() {
        return game.tick() == setup.world().ticks
                || (progressByFlag.stream().allMatch(FlagProgress::isOver)
                        && setup.flags().stream()
                                .anyMatch(planned -> planned.flag().type() != Bounty.Type.WARNING));
    }

    /** Returns what the heroes decided. */
    List<Decision> advance() {
        HeavyWork.stopIfAbandoned();
        Observation seen = game.play();
        seen.heroes().stream()
                .filter(hero -> Boolean.TRUE.equals(hero.dead()))
                .forEach(hero -> countDeathOf(hero.id()));
        Effect.Applied<Tick.Result> tick = applied(Tick.advance(kingdom, seen, rules));
        kingdom = tick.kingdom();
        tick.value().decisions().stream()
                .filter(decision -> decision.decision() == Decision.Kind.TAKES)
                .forEach(decision -> progressOf(flagOf(decision.bounty())).taken());
        tick.settled().forEach(closed -> note(closed.settlement()));
        game.obey(tick.value().orders());
        moveDueFlags();
        return tick.value().decisions();
    }

    private void countDeathOf(String hero) {
        kingdom.state().bounties().stream()
                .filter(bounty -> bounty.holders().contains(hero))
                .forEach(bounty -> progressOf(flagOf(bounty.id())).holderDied());
    }

    /** Raises come last, so that one never takes the gold of a flag that is posted on the same tick. */
    private void moveDueFlags() {
        for (int i = 0; i < progressByFlag.size(); i++) {
            if (setup.flags().get(i).tick() == game.tick()) {
                post(i);
            }
            if (Objects.equals(setup.flags().get(i).cancelTick(), game.tick())) {
                makeDueRaises(i);
                openBountyOf(i).ifPresent(this::cancel);
            }
        }
        for (int i = 0; i < progressByFlag.size(); i++) {
            makeDueRaises(i);
        }
    }

    private Optional<String> openBountyOf(int flag) {
        return kingdom.state().bounties().stream()
                .map(Bounty::id)
                .filter(bounty -> flagOf(bounty) == flag)
                .findAny();
    }

    private void makeDueRaises(int flag) {
        RunSetup.Raise raise;
        while ((raise = progressOf(flag).nextRaise(game.tick())) != null) {
            raise(flag, raise);
        }
    }

    /** The amount and the type were accepted with the setup, so the rules can now refuse only for want of gold. */
    private void raise(int flag, RunSetup.Raise raise) {
        Optional<String> bounty = openBountyOf(flag);
        if (bounty.isPresent()
                && Posting.raise(kingdom, rules, bounty.get(), raise.amount())
                        instanceof Effect.Applied<Bounty> raised) {
            kingdom = raised.kingdom();
            progressOf(flag).raised(raise.amount());
        } else {
            String reason = bounty.isPresent() ? TREASURY_TOO_LOW : "notOpen";
            progressOf(flag).raiseRefused(reason);
            refusals.add(refusal(flag, reason, raise.amount()).raise(raise.place()));
        }
    }

    private FlagRefusal refusal(int flag, String reason, long cost) {
        return new FlagRefusal(Integer.toString(flag), (long) game.tick(), reason, cost, kingdom.treasury());
    }

    /** The refusals so far, but for the first {@code skipped}. Null if there is none, as answers then omit the field. */
    @Nullable
    List<FlagRefusal> refusalsAfter(int skipped) {
        return skipped == refusals.size() ? null : List.copyOf(refusals.subList(skipped, refusals.size()));
    }

    private void cancel(String bounty) {
        Effect.Applied<Settlement> cancelled = cancellation(bounty);
        kingdom = cancelled.kingdom();
        note(cancelled.value());
    }

    Effect.Applied<Settlement> cancellation(String bounty) {
        return applied(Posting.cancel(kingdom, rules, bounty));
    }

    private void note(Settlement settlement) {
        settlements.add(settlement);
        progressOf(flagOf(settlement.bounty())).settled(settlement);
    }

    List<Settlement> settlements() {
        return settlements;
    }

    /**
     * The id that answers use for a bounty: its flag's index in the world. Unlike the bounty's own id, it does not
     * shift when an earlier flag fails to be posted.
     */
    String flagId(@Nullable String bounty) {
        return Integer.toString(flagOf(bounty));
    }

    private void post(int flag) {
        Effect<Bounty> posting = Posting.post(
                kingdom, rules, setup.ruleset().ref(), setup.flags().get(flag).flag());
        if (posting instanceof Effect.Applied<Bounty> posted) {
            flagsByBounty.put(posted.value().id(), flag);
            progressOf(flag).posted(kingdom.treasury() - posted.kingdom().treasury());
            kingdom = posted.kingdom();
        } else if (posting instanceof Effect.Refused<Bounty> refused) {
            // The flag was accepted at the start of the run, and only the treasury and the target can have changed.
            String reason = refused.why() == Effect.Why.INSUFFICIENT_FUNDS ? TREASURY_TOO_LOW : "targetGone";
            progressOf(flag).refused();
            refusals.add(refusal(flag, reason, setup.reward(flag)));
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

    FlagProgress progressOf(int flag) {
        return progressByFlag.get(flag);
    }

    List<FlagProgress> flagProgress() {
        return progressByFlag;
    }

    SimulatedGame game() {
        return game;
    }

    Kingdom kingdom() {
        return kingdom;
    }
}
