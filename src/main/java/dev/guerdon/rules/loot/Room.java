package dev.guerdon.rules.loot;

/** The room for one item in a bag or a loot list that has {@code freeSlots}, and holds {@code held} units of it. */
public record Room(long freeSlots, int stack, long held) {
    public static long slotsFor(long units, int stack) {
        return (units + stack - 1) / stack;
    }

    /** A partly filled stack takes more even when no slot is free. */
    public long units() {
        return (slotsFor(held, stack) + Math.max(0, freeSlots)) * stack - held;
    }

    public long slotsTakenBy(long more) {
        return slotsFor(held + more, stack) - slotsFor(held, stack);
    }

    Room keepingFree(int slots) {
        return new Room(freeSlots - slots, stack, held);
    }
}
