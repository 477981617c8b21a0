package dev.guerdon.rules.loot;

import java.util.List;
import java.util.stream.Stream;

/** Where some units of a stack go, and why. */
public record Placement(Place place, long quantity, Reason reason) {
    public enum Place {
        BAG,
        GROUND,
        LOOT_LIST,
        MAIL,
        VOTE
    }

    public enum Reason {
        PICKED_UP,
        PICKUP_OFF,
        NEVER_PICKED_UP,
        FILTERED_OUT,
        BAG_FULL,
        SLOTS_KEPT_FREE,
        CONTESTED,
        LISTED,
        LOOT_LIST_FULL,
        REQUESTED
    }

    static List<Placement> nonEmpty(Placement first, Placement rest) {
        return Stream.of(first, rest)
                .filter(placement -> placement.quantity() > 0)
                .toList();
    }
}
