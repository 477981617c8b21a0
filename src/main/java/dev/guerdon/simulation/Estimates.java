package dev.guerdon.simulation;

import dev.guerdon.contract.model.Estimate;
import dev.guerdon.contract.model.Rate;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import java.math.BigInteger;

/**
 * Means and rates with their 95% confidence intervals. They are computed from integer sums, so partial results merge
 * exactly however they are grouped.
 */
public final class Estimates {
    private static final double Z_SQUARED = 3.841458820694124;

    private Estimates() {}

    /** The estimate from a single kill or run. */
    public static Estimate ofOne(long amount) {
        return of(amount, BigInteger.valueOf(amount).pow(2), 1);
    }

    /**
     * A score interval that assumes a variance proportional to the mean. With plenty of data it approaches the usual
     * normal interval. For a rare drop it is skewed upwards, and it keeps some width even if no drop was seen.
     */
    public static Estimate of(long total, BigInteger sumOfSquares, long count) {
        double mean = (double) AnswerNumbers.sum(total, 0) / count;
        double spread = sumOfSquares
                .multiply(BigInteger.valueOf(count))
                .subtract(BigInteger.valueOf(total).pow(2))
                .max(BigInteger.ZERO)
                .doubleValue();
        double dispersion = total == 0 ? 1 : count == 1 ? mean : spread / count / (count - 1) / mean;
        double half = Z_SQUARED * dispersion / count / 2;
        double high = mean + half + Math.sqrt(2 * half * mean + half * half);
        return new Estimate(
                total,
                sumOfSquares.toString(),
                AnswerNumbers.tidy(mean),
                AnswerNumbers.tidy(mean * mean / high),
                AnswerNumbers.tidy(high));
    }

    /** {@code count} is the number of kills or runs in both parts together. */
    public static Estimate merge(Estimate one, Estimate other, long count) {
        return of(
                AnswerNumbers.sum(one.getTotal(), other.getTotal()),
                squares(one).add(squares(other)),
                count);
    }

    private static BigInteger squares(Estimate part) {
        BigInteger squares = new BigInteger(part.getSumOfSquares());
        if (squares.compareTo(BigInteger.valueOf(part.getTotal()).pow(2)) > 0) {
            throw new Refusal(ErrorCode.PARTS_MISMATCH, Phrase.of("simulation.badSumOfSquares"));
        }
        return squares;
    }

    public static Rate rate(long hits, long runs) {
        double rate = Math.min(1, (double) hits / runs);
        double half = Z_SQUARED / runs / 2;
        double margin = Math.sqrt(2 * half * rate * (1 - rate) + half * half);
        return new Rate(
                hits,
                AnswerNumbers.tidy(rate),
                hits == 0 ? 0 : AnswerNumbers.share(rate + half - margin, 1 + 2 * half),
                AnswerNumbers.share(rate + half + margin, 1 + 2 * half));
    }

    public static Rate merge(Rate one, Rate other, long runs) {
        return rate(AnswerNumbers.sum(one.getCount(), other.getCount()), runs);
    }
}
