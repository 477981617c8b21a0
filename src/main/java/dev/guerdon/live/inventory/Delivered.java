package dev.guerdon.live.inventory;

import dev.guerdon.rules.loot.Placement;
import dev.guerdon.rules.loot.Sharing;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Where a stack went, and why. {@code placeId} and {@code until} are those of a ground item or a vote. */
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
