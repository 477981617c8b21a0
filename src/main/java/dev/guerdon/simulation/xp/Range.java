package dev.guerdon.simulation.xp;

import java.util.stream.IntStream;

/** Whole numbers from one end to the other, both included. */
public record Range(int from, int to, int step) {
    private static final int DEFAULT_SIZE = 15;

    /** Centred on a value, and shifted where that would cross a bound. */
    public static Range around(int value, int lowest, int highest) {
        int from = Math.max(lowest, Math.min(value - DEFAULT_SIZE / 2, highest - DEFAULT_SIZE + 1));
        return new Range(from, from + DEFAULT_SIZE - 1, 1);
    }

    public int size() {
        return (to - from) / step + 1;
    }

    IntStream values() {
        return IntStream.range(0, size()).map(index -> from + index * step);
    }
}
