package dev.guerdon.rules.loot;

import dev.guerdon.rules.loot.Placement.Place;
import dev.guerdon.rules.loot.Placement.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which drops go straight into a character's bag; the rest fall to the ground. Null {@code categories} means all
 * categories.
 */
public record AutoPickup(boolean enabled, @Nullable List<String> categories, int keepFreeSlots) {

    public List<Placement> place(LootRules.ItemType type, long quantity, Room room) {
        Reason refusal = refusal(type);
        if (refusal != null) {
            return List.of(new Placement(Place.GROUND, quantity, refusal));
        }
        long taken = Math.min(quantity, room.keepingFree(keepFreeSlots).units());
        return Placement.nonEmpty(
                new Placement(Place.BAG, taken, Reason.PICKED_UP),
                new Placement(
                        Place.GROUND,
                        quantity - taken,
                        room.units() > taken ? Reason.SLOTS_KEPT_FREE : Reason.BAG_FULL));
    }

    public boolean wants(String category) {
        return categories == null || categories.contains(category);
    }

    private @Nullable Reason refusal(LootRules.ItemType type) {
        if (type.pickupCategory() == null) {
            return Reason.NEVER_PICKED_UP;
        }
        if (!enabled) {
            return Reason.PICKUP_OFF;
        }
        return wants(type.pickupCategory()) ? null : Reason.FILTERED_OUT;
    }
}
