package dev.guerdon.simulation;

import dev.guerdon.contract.model.Bin;
import dev.guerdon.contract.model.DifferenceInterval;
import dev.guerdon.contract.model.Estimate;
import dev.guerdon.contract.model.Rate;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * 95% confidence intervals for our side of a comparison minus theirs. Both sides play each kill or run from one seed,
 * so their results are not independent, and an interval comes from the differences of those pairs.
 */
public final class DifferenceIntervals {
    private static final double Z = 1.959963984540054;

    /** For 97.5% confidence. If each side's interval fails 2.5% of the time, their difference fails 5% at most. */
    private static final double Z_FOR_ONE_OF_TWO = 2.241402727604947;

    /** Student's t for 1 to 4 degrees of freedom, where the series below is too rough. */
    private static final double[] SMALL_T = {12.7062, 4.3027, 3.1824, 2.7764};

    private DifferenceIntervals() {}

    /** {@code products} is from {@link SumsOfProducts}. */
    public static DifferenceInterval ofMeans(
            Estimate ours, Estimate theirs, long count, @Nullable BigInteger products) {
        return ofSums(Sums.of(ours), Sums.of(theirs), count, products, Double.POSITIVE_INFINITY);
    }

    public static DifferenceInterval ofRates(Rate ours, Rate theirs, long runs, @Nullable BigInteger products) {
        return ofSums(Sums.of(ours), Sums.of(theirs), runs, products, 1);
    }

    /**
     * From the sum of the pairs' differences, and of their squares. {@code step} is how far one random event can move a
     * result, or 0 if nothing is random.
     */
    public static DifferenceInterval ofPairs(BigInteger total, BigInteger squares, long count, double step) {
        double mean = total.doubleValue() / count;
        double margin = step == 0 ? 0 : margin(mean, new Sums(total, squares).scatter(count), count, step);
        return between(mean - margin, mean + margin);
    }

    private static DifferenceInterval ofSums(
            Sums ours, Sums theirs, long count, @Nullable BigInteger products, double largest) {
        BigInteger total = ours.total().subtract(theirs.total());
        BigInteger squares = ours.squares().add(theirs.squares());
        double scatter;
        if (products == null) {
            // Without the pairs, assume the worst: that one side is lucky whenever the other is not.
            double deviations = Math.sqrt(ours.scatter(count)) + Math.sqrt(theirs.scatter(count));
            scatter = deviations * deviations;
        } else if (products.compareTo(ours.total().multiply(theirs.total())) > 0) {
            throw new Refusal(ErrorCode.PARTS_MISMATCH, Phrase.of("simulation.badSumOfProducts"));
        } else {
            scatter = new Sums(total, squares.subtract(products.shiftLeft(1))).scatter(count);
        }
        double amounts = ours.total().add(theirs.total()).doubleValue();
        double usualAmount = amounts == 0 ? 1 : squares.doubleValue() / amounts;
        double mean = total.doubleValue() / count;
        double margin = margin(mean, scatter, count, usualAmount);
        return between(Math.max(-largest, mean - margin), Math.min(largest, mean + margin))
                .sumOfProducts(products == null ? null : products.toString());
    }

    /**
     * Student's margin, as if about four more pairs had differed by one step. Without them, a difference too rare to
     * have shown in the sample would be ruled out. A single pair says nothing of the scatter, so it is never trusted.
     */
    private static double margin(double mean, double scatter, long count, double step) {
        double unseen = Z * (count == 1 ? Math.max(step, Math.abs(mean)) : step);
        long freedom = Math.max(1, count - 1);
        return studentT(freedom) * Math.sqrt((scatter + unseen * unseen) / freedom / count);
    }

    private static double studentT(long freedom) {
        if (freedom <= SMALL_T.length) {
            return SMALL_T[(int) freedom - 1];
        }
        // The Cornish-Fisher series, which is within 0.003 from 5 degrees of freedom on.
        double inverse = 1.0 / freedom;
        return Z + inverse * (2.3723 + inverse * (2.8225 + inverse * 2.5558));
    }

    /** Bounds each median by two of its side's own values, which holds however much luck the sides share. */
    public static DifferenceInterval ofMedians(List<Bin> ours, List<Bin> theirs) {
        return ofBounds(medianBounds(ours), medianBounds(theirs));
    }

    private static Bounds medianBounds(List<Bin> bins) {
        long count = Histograms.count(bins);
        long rank = (long) Math.floor((count + 1 - Z_FOR_ONE_OF_TWO * Math.sqrt((double) count)) / 2);
        return rank < 1
                ? new Bounds(null, null)
                : new Bounds(
                        Histograms.atRank(bins, rank).getFrom(),
                        Histograms.atRank(bins, count + 1 - rank).getTo());
    }

    /** Where one side's true value lies, with 97.5% confidence. An end that the sample cannot set is null. */
    public record Bounds(@Nullable Long low, @Nullable Long high) {}

    public static DifferenceInterval ofBounds(Bounds ours, Bounds theirs) {
        return between(minus(ours.low(), theirs.high()), minus(ours.high(), theirs.low()));
    }

    private static @Nullable Double minus(@Nullable Long one, @Nullable Long other) {
        return one == null || other == null ? null : (double) (one - other);
    }

    private static DifferenceInterval between(@Nullable Double low, @Nullable Double high) {
        return new DifferenceInterval((low == null || low <= 0) && (high == null || high >= 0))
                .low(low == null ? null : AnswerNumbers.tidy(low))
                .high(high == null ? null : AnswerNumbers.tidy(high));
    }

    /** One interval in twenty misses the truth. If the exact figure shows that it points the wrong way, that is luck. */
    public static DifferenceInterval withExact(DifferenceInterval interval, @Nullable Double exact) {
        if (exact == null) {
            return interval;
        }
        boolean confirmed = (exact > 0 && interval.getLow() > 0) || (exact < 0 && interval.getHigh() < 0);
        return interval.exact(exact).mayBeLuck(!confirmed);
    }

    private record Sums(BigInteger total, BigInteger squares) {
        static Sums of(Estimate estimate) {
            return new Sums(BigInteger.valueOf(estimate.getTotal()), new BigInteger(estimate.getSumOfSquares()));
        }

        static Sums of(Rate rate) {
            return new Sums(BigInteger.valueOf(rate.getCount()), BigInteger.valueOf(rate.getCount()));
        }

        /** The sum of the squared distances from the mean. */
        double scatter(long count) {
            BigInteger spread = squares.multiply(BigInteger.valueOf(count)).subtract(total.pow(2));
            return spread.max(BigInteger.ZERO).doubleValue() / count;
        }
    }
}
