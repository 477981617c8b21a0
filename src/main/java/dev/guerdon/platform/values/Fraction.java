package dev.guerdon.platform.values;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** An exact number. Percentages are exact decimals, so only other ratios enlarge the denominator. */
public record Fraction(BigDecimal numerator, long denominator) {
    public static final Fraction ZERO = of(0);
    public static final Fraction ONE = of(1);
    private static final int SHOWN_DECIMALS = 6;

    public static Fraction of(long whole) {
        return of(whole, 1);
    }

    public static Fraction of(long numerator, long positiveDenominator) {
        return new Fraction(BigDecimal.valueOf(numerator), positiveDenominator);
    }

    public static Fraction percent(long percent) {
        return percent == 100 ? ONE : new Fraction(BigDecimal.valueOf(percent, 2), 1);
    }

    public Fraction plus(long whole) {
        return new Fraction(numerator.add(BigDecimal.valueOf(Math.multiplyExact(whole, denominator))), denominator);
    }

    public Fraction times(Fraction factor) {
        return new Fraction(numerator.multiply(factor.numerator), Math.multiplyExact(denominator, factor.denominator));
    }

    public boolean is(long whole) {
        return numerator.compareTo(BigDecimal.valueOf(whole).multiply(BigDecimal.valueOf(denominator))) == 0;
    }

    public long round(RoundingMode mode) {
        return numerator.divide(BigDecimal.valueOf(denominator), 0, mode).longValueExact();
    }

    /** For people: six decimals at most, and no trailing zero. */
    public BigDecimal shown() {
        BigDecimal decimal = denominator == 1 && numerator.scale() <= SHOWN_DECIMALS
                ? numerator
                : numerator.divide(BigDecimal.valueOf(denominator), SHOWN_DECIMALS, RoundingMode.HALF_UP);
        if (decimal.scale() == 0) {
            return decimal;
        }
        BigDecimal trimmed = decimal.stripTrailingZeros();
        return trimmed.scale() < 0 ? trimmed.setScale(0, RoundingMode.UNNECESSARY) : trimmed;
    }

    /** In lowest terms: {@code 27/2}, or {@code 14} for a whole number. */
    @Override
    public String toString() {
        if (denominator == 1 && numerator.scale() == 0) {
            return numerator.toString();
        }
        BigInteger top = numerator.unscaledValue();
        BigInteger bottom = BigInteger.valueOf(denominator).multiply(BigInteger.TEN.pow(numerator.scale()));
        BigInteger common = top.gcd(bottom);
        return common.equals(bottom) ? top.divide(common).toString() : top.divide(common) + "/" + bottom.divide(common);
    }
}
