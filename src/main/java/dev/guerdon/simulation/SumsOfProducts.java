package dev.guerdon.simulation;

import dev.guerdon.contract.model.DifferenceInterval;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * For each figure of a comparison, one side's amount times the other's, summed over the kills or runs. This tells how
 * much luck the two sides shared. {@code sums} is null if that is unknown, as in a part that release 1.0.0 answered.
 */
public record SumsOfProducts<F>(@Nullable Map<F, BigInteger> sums) {
    public static <F> SumsOfProducts<F> unknown() {
        return new SumsOfProducts<>(null);
    }

    /** Reads the sums back from an answer's intervals. */
    public static <F> SumsOfProducts<F> in(Map<F, DifferenceInterval> intervals) {
        Map<F, BigInteger> sums = new HashMap<>();
        for (Map.Entry<F, DifferenceInterval> row : intervals.entrySet()) {
            String sum = row.getValue().getSumOfProducts();
            if (sum == null) {
                return unknown();
            }
            sums.put(row.getKey(), new BigInteger(sum));
        }
        return new SumsOfProducts<>(sums);
    }

    public SumsOfProducts<F> plus(SumsOfProducts<F> other) {
        if (sums == null || other.sums == null) {
            return unknown();
        }
        Map<F, BigInteger> both = new HashMap<>(sums);
        other.sums.forEach((figure, sum) -> both.merge(figure, sum, BigInteger::add));
        return new SumsOfProducts<>(both);
    }

    public @Nullable BigInteger of(F figure) {
        return sums == null ? null : sums.getOrDefault(figure, BigInteger.ZERO);
    }
}
