package dev.guerdon.rules.loot;

import java.util.Map;
import java.util.function.ToIntFunction;

/** Fills a bag on paper, one stack after another, to learn what fits. */
public final class Packing {
    private final Map<String, Long> held;
    private final ToIntFunction<String> stackOf;
    private long freeSlots;

    /** {@code held} is by item id, and is kept up to date. */
    public Packing(long freeSlots, Map<String, Long> held, ToIntFunction<String> stackOf) {
        this.freeSlots = freeSlots;
        this.held = held;
        this.stackOf = stackOf;
    }

    /** Adds as many of the units as fit, and returns how many do not. */
    public long add(String itemId, long units) {
        Room room = new Room(freeSlots, stackOf.applyAsInt(itemId), held.getOrDefault(itemId, 0L));
        long fitting = Math.min(units, room.units());
        freeSlots -= room.slotsTakenBy(fitting);
        held.merge(itemId, fitting, Long::sum);
        return units - fitting;
    }

    public long freeSlots() {
        return freeSlots;
    }
}
