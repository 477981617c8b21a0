package dev.guerdon.rules.values;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToLongFunction;

/** Draws one of several choices by weight, in whole numbers so that nothing is rounded. */
public final class Weighted<T> {
    /** Weights and percentages have this many decimals at most, so they are held as whole numbers. */
    public static final int DECIMALS = 6;

    /** A hundred percent. */
    public static final long CERTAIN = whole(BigDecimal.valueOf(100));

    private final List<T> choices;
    private final long[] runningTotals;

    public Weighted(List<T> choices, ToLongFunction<T> weightOf) {
        this.choices = choices;
        this.runningTotals = new long[choices.size()];
        long total = 0;
        for (int i = 0; i < runningTotals.length; i++) {
            total += weightOf.applyAsLong(choices.get(i));
            runningTotals[i] = total;
        }
    }

    public static long whole(BigDecimal weight) {
        return weight.movePointRight(DECIMALS).longValueExact();
    }

    public boolean isEmpty() {
        return choices.isEmpty();
    }

    /**
     * A branchless binary search. The shift gives all ones if the draw is at or past the running total, and else zero.
     */
    public T draw(Luck luck) {
        long drawn = luck.below(runningTotals[runningTotals.length - 1]);
        int first = 0;
        for (int left = runningTotals.length; left > 1; left -= left / 2) {
            first += (left / 2) & (int) ((runningTotals[first + left / 2 - 1] - drawn - 1) >> (Long.SIZE - 1));
        }
        return choices.get(first);
    }

    public void eachChance(ObjDoubleConsumer<T> chance) {
        for (int i = 0; i < runningTotals.length; i++) {
            long weight = runningTotals[i] - (i == 0 ? 0 : runningTotals[i - 1]);
            chance.accept(choices.get(i), (double) weight / runningTotals[runningTotals.length - 1]);
        }
    }
}
