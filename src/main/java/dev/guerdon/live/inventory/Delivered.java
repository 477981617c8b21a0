package dev.guerdon.live.inventory;

import dev.guerdon.rules.loot.Placement;
import dev.guerdon.rules.loot.Sharing;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where a stack went, and why. For a stack on the ground or in a vote, {@code placeId} is the id of that ground item or
 * vote, and {@code until} is its deadline. Otherwise both are null.
 */
public record Delivered(
        Stack stack,
        Placement.Place place,
        Placement.Reason reason,
        @Nullable String character,
        Sharing.@Nullable Way way,
        @Nullable String placeId,
        @Nullable Instant until) {
    public static Delivered to(String character, Stack stack, Placement placement) {
        return new Delivered(
                stack.times(placement.quantity()), placement.place(), placement.reason(), character, null, null, null);
    }

    public Delivered shared(Sharing.@Nullable Way by) {
        return new Delivered(stack, place, reason, character, by, placeId, until);
    }
}
