package dev.guerdon.live.inventory;

import dev.guerdon.rules.loot.Packing;
import java.util.ArrayList;
import java.util.List;

/** The items that a command has put in one bag without asking for room, in order, less those that it has taken out again. */
public final class Arrivals {
    /** {@code part} is the caller's number for the part of the command that brought them, such as a step. */
    public record Arrival(int part, String itemId, long units) {
        Arrival withUnits(long other) {
            return new Arrival(part, itemId, other);
        }
    }

    private final List<Arrival> waiting = new ArrayList<>();

    Arrivals() {}

    void add(int part, String itemId, long units) {
        waiting.add(new Arrival(part, itemId, units));
    }

    /** The first to come are the first to go. */
    void remove(String itemId, long units) {
        long left = units;
        for (int i = 0; i < waiting.size() && left > 0; i++) {
            Arrival arrival = waiting.get(i);
            if (arrival.itemId().equals(itemId)) {
                long taken = Math.min(left, arrival.units());
                waiting.set(i, arrival.withUnits(arrival.units() - taken));
                left -= taken;
            }
        }
    }

    List<Arrival> waiting() {
        return waiting;
    }

    /** Returns what does not fit, and forgets them all. */
    List<Arrival> settle(Packing packing) {
        List<Arrival> excess = new ArrayList<>();
        for (Arrival arrival : waiting) {
            long left = packing.add(arrival.itemId(), arrival.units());
            if (left > 0) {
                excess.add(arrival.withUnits(left));
            }
        }
        waiting.clear();
        return excess;
    }
}
