package dev.guerdon.simulation;

import dev.guerdon.contract.model.Bin;
import dev.guerdon.contract.model.Percentiles;
import dev.guerdon.rules.values.Amounts;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Histograms whose bins keep three significant digits, so that the number of bins is bounded by the range of the
 * values, however many values there are.
 */
public final class Histograms {
    private static final int EXACT_BELOW = 1000;

    private Histograms() {}

    /** Where the value's bin starts. */
    public static long floor(long value) {
        return value - value % width(value);
    }

    public static Bin binOf(long value, long count) {
        return new Bin(floor(value), Math.min(Amounts.MAX, floor(value) + width(value) - 1), count);
    }

    private static long width(long value) {
        long width = 1;
        while (value / width >= EXACT_BELOW) {
            width *= 10;
        }
        return width;
    }

    public static List<Bin> merge(List<Bin> one, List<Bin> other) {
        SortedMap<Long, Bin> bins = new TreeMap<>();
        Stream.concat(one.stream(), other.stream())
                .forEach(bin -> bins.merge(
                        bin.getFrom(),
                        bin,
                        (kept, more) -> new Bin(
                                kept.getFrom(), kept.getTo(), AnswerNumbers.sum(kept.getCount(), more.getCount()))));
        return List.copyOf(bins.values());
    }

    /** By nearest rank, for bins in rising order. Null if there are none. */
    public static @Nullable Percentiles percentiles(List<Bin> bins) {
        return bins.isEmpty()
                ? null
                : new Percentiles(at(bins, 5), at(bins, 25), at(bins, 50), at(bins, 75), at(bins, 95));
    }

    private static long at(List<Bin> bins, int percent) {
        return atRank(bins, (percent * count(bins) + 99) / 100).getFrom();
    }

    static long count(List<Bin> bins) {
        return bins.stream().mapToLong(Bin::getCount).reduce(0, AnswerNumbers::sum);
    }

    /** The bin of the value with this rank, where the lowest has rank 1. */
    static Bin atRank(List<Bin> bins, long rank) {
        int index = 0;
        for (long seen = bins.get(0).getCount();
                seen < rank;
                seen += bins.get(index).getCount()) {
            index++;
        }
        return bins.get(index);
    }
}
