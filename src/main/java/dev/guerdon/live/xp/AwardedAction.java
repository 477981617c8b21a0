package dev.guerdon.live.xp;

import dev.guerdon.contract.model.AppliedModifier;
import dev.guerdon.contract.model.ReachedLevel;
import dev.guerdon.rules.xp.Action;
import dev.guerdon.rules.xp.Outcome;
import dev.guerdon.rules.xp.Scenario;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An action to award XP for. Its target is a stored character, a target that the request describes, or absent.
 * {@code pointer} is the award's place in the request.
 */
record AwardedAction(
        String pointer,
        Action action,
        @Nullable String plane,
        String actor,
        @Nullable StoredTarget stored,
        Scenario.@Nullable Target described) {
    record StoredTarget(String character, boolean dodged, boolean dies) {}

    /** The result for one stored character: the amounts applied to it, and its balances just afterwards. */
    record Side(
            String character,
            long xpApplied,
            long pointsApplied,
            long xp,
            long investmentPoints,
            long gold,
            @Nullable Map<String, Long> currencies,
            long turnsOnEnemyPlanes,
            @Nullable List<AppliedModifier> modifiers) {}

    record Paid(
            Outcome outcome,
            Side actor,
            @Nullable Side target,
            @Nullable List<ReachedLevel> levels) {
        Paid reaching(@Nullable List<ReachedLevel> reached) {
            return new Paid(outcome, actor, target, reached);
        }
    }

    Stream<String> characters() {
        return stored == null ? Stream.of(actor) : Stream.of(actor, stored.character());
    }
}
