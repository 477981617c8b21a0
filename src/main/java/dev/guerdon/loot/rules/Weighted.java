package dev.guerdon.loot.rules;

import dev.guerdon.platform.values.Luck;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** One of several choices, drawn by weight with no rounding. */
final class Weighted<T> {
    /** Weights and percentages have this many decimals at most, so they are held as whole numbers. */
    static final int DECIMALS = 6;

    private final List<T> choices;
    private final long[] runningTotals;

    Weighted(List<T> choices, Function<T, BigDecimal> weightOf) {
        this.choices = choices;
        this.runningTotals = new long[choices.size()];
        long total = 0;
        for (int i = 0; i < runningTotals.length; i++) {
            total += whole(weightOf.apply(choices.get(i)));
            runningTotals[i] = total;
        }
    }

    static long whole(BigDecimal weight) {
        return weight.movePointRight(DECIMALS).longValueExact();
    }

    boolean isEmpty() {
        return choices.isEmpty();
    }

    T draw(Luck luck) {
        int found = Arrays.binarySearch(runningTotals, luck.below(runningTotals[runningTotals.length - 1]));
        return choices.get(found >= 0 ? found + 1 : -found - 1);
    }
}
