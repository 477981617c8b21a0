package dev.guerdon.rules.bounty;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each hero should be doing, and which carriers (tax collectors and caravans) have an escort. Orders are derived
 * from the kingdom, so they are never stored.
 */
public record Orders(List<Order> orders, List<Zone> warningZones, List<String> escorted) {
    public enum Kind {
        GO_TO,
        PATROL,
        GATHER,
        ATTACK,
        ESCORT,
        BUY_POTIONS,
        GIVE_UP
    }

    public record Order(
            String hero,
            Kind type,
            @Nullable String bounty,
            @Nullable String target,
            @Nullable Point destination,
            @Nullable Integer potions,
            boolean avoidsWarnings) {}

    public record Zone(Point centre, int radius) {}

    public static Orders of(Kingdom kingdom, BountyRules rules) {
        return new OrderPlanner(new WorkingKingdom(kingdom, rules)).orders();
    }
}
