package dev.guerdon.live.xp;

import dev.guerdon.rules.xp.Action;
import dev.guerdon.rules.xp.Outcome;
import dev.guerdon.rules.xp.Scenario;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An action to award XP for. Its target is a stored character, a target that the request describes, or absent.
 * {@code pointer} is the award's place in the request.
 */
record Award(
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
            long turnsOnEnemyPlanes) {}

    record Paid(Outcome outcome, Side actor, @Nullable Side target) {}

    Stream<String> characters() {
        return stored == null ? Stream.of(actor) : Stream.of(actor, stored.character());
    }
}
