package dev.guerdon.rules.values;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.ArithmeticUtils;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * An exact fraction. While both terms fit in 64 bits they are kept as they come, unreduced, which is many times faster,
 * and {@code wide} is null. Use {@link #compareTo} to tell whether two have the same value.
 */
public record Fraction(long top, long bottom, @Nullable BigFraction wide) implements Comparable<Fraction> {
    /**
     * A cache of small whole numbers, which covers most amounts and level gaps. Allocation is the main cost of the XP
     * rules.
     */
    private static final Fraction[] SMALL = IntStream.range(-128, 128)
            .mapToObj(whole -> new Fraction(whole, 1, null))
            .toArray(Fraction[]::new);

    public static final Fraction ZERO = of(0);
    public static final Fraction ONE = of(1);
    private static final int SHOWN_DECIMALS = 6;
    private static final long MILLION = 1_000_000;

    /** Two million times a number of this many bits fits in a long. */
    private static final int BITS_SHOWN_QUICKLY = 41;

    /** The sum of two products of this many bits fits in a long. */
    private static final int PRODUCT_BITS = 62;

    public static Fraction of(long whole) {
        return of(whole, 1);
    }

    public static Fraction of(long numerator, long positiveDenominator) {
        return positiveDenominator == 1 && numerator == (byte) numerator
                ? SMALL[(int) numerator + 128]
                : new Fraction(numerator, positiveDenominator, null);
    }

    public static Fraction of(BigInteger numerator, BigInteger denominator) {
        return of(BigFraction.of(numerator, denominator));
    }

    /** The caller bounds the scale, since {@code 1e-999999999} is short to write. */
    public static Fraction of(BigDecimal number) {
        return number.scale() <= 0
                ? of(number.toBigIntegerExact(), BigInteger.ONE)
                : of(number.unscaledValue(), BigInteger.TEN.pow(number.scale()));
    }

    private static Fraction of(BigFraction value) {
        BigFraction positiveBelow = value.getDenominator().signum() > 0
                ? value
                : BigFraction.of(
                        value.getNumerator().negate(), value.getDenominator().negate());
        BigInteger numerator = positiveBelow.getNumerator();
        BigInteger denominator = positiveBelow.getDenominator();
        return Math.max(numerator.bitLength(), denominator.bitLength()) <= PRODUCT_BITS
                ? of(numerator.longValue(), denominator.longValue())
                : new Fraction(0, 1, positiveBelow);
    }

    public static Fraction percent(long percent) {
        return percent == 100 ? ONE : of(percent, 100);
    }

    private BigFraction reduced() {
        return wide != null ? wide : BigFraction.of(top, bottom);
    }

    /** In lowest terms. */
    public BigInteger numerator() {
        return reduced().getNumerator();
    }

    /** In lowest terms, and positive. */
    public BigInteger denominator() {
        return reduced().getDenominator();
    }

    /** The length of the longer term, as it is held. */
    public int bits() {
        return wide == null
                ? Long.SIZE - Long.numberOfLeadingZeros(Math.abs(top) | bottom)
                : Math.max(
                        wide.getNumerator().bitLength(), wide.getDenominator().bitLength());
    }

    private boolean fitsWith(Fraction other) {
        return bits() + other.bits() <= PRODUCT_BITS;
    }

    public int signum() {
        return wide == null ? Long.signum(top) : wide.signum();
    }

    public Fraction negated() {
        return wide == null ? of(-top, bottom) : of(wide.negate());
    }

    public Fraction abs() {
        return signum() < 0 ? negated() : this;
    }

    public Fraction plus(Fraction other) {
        if (signum() == 0) {
            return other;
        }
        return fitsWith(other)
                ? of(top * other.bottom + other.top * bottom, bottom * other.bottom)
                : of(reduced().add(other.reduced()));
    }

    public Fraction minus(Fraction other) {
        return plus(other.negated());
    }

    public Fraction times(Fraction factor) {
        if (factor.isOne()) {
            return this;
        }
        return fitsWith(factor)
                ? of(top * factor.top, bottom * factor.bottom)
                : of(reduced().multiply(factor.reduced()));
    }

    /** The divisor must not be 0. */
    public Fraction dividedBy(Fraction divisor) {
        return fitsWith(divisor)
                ? of(top * divisor.bottom * divisor.signum(), bottom * Math.abs(divisor.top))
                : of(reduced().divide(divisor.reduced()));
    }

    public Fraction toThe(int exponent) {
        if (exponent < 0 || (long) bits() * exponent > PRODUCT_BITS) {
            return of(reduced().pow(exponent));
        }
        return of(ArithmeticUtils.pow(top, exponent), ArithmeticUtils.pow(bottom, exponent));
    }

    @Override
    public int compareTo(Fraction other) {
        return fitsWith(other)
                ? Long.compare(top * other.bottom, other.top * bottom)
                : numerator()
                        .multiply(other.denominator())
                        .compareTo(other.numerator().multiply(denominator()));
    }

    public boolean isOne() {
        return top == bottom;
    }

    public boolean isWhole() {
        return wide == null ? top % bottom == 0 : denominator().equals(BigInteger.ONE);
    }

    /** The result must fit in a long. */
    public long round(RoundingMode mode) {
        if (wide == null && (bottom == 1 || mode == RoundingMode.FLOOR)) {
            return Math.floorDiv(top, bottom);
        }
        return divided(0, mode).longValueExact();
    }

    /** A whole number of any size. */
    public Fraction rounded(RoundingMode mode) {
        return wide == null ? of(round(mode)) : of(divided(0, mode));
    }

    public double doubleValue() {
        return reduced().doubleValue();
    }

    /** For display: six decimals at most, and no trailing zero. */
    public BigDecimal shown() {
        if (wide == null && isWhole()) {
            return BigDecimal.valueOf(top / bottom);
        }

        if (bits() <= BITS_SHOWN_QUICKLY) {
            return shownQuickly();
        }
        BigDecimal trimmed = divided(SHOWN_DECIMALS, RoundingMode.HALF_UP).stripTrailingZeros();
        return trimmed.scale() < 0 ? trimmed.setScale(0, RoundingMode.UNNECESSARY) : trimmed;
    }

    /** The same result, with no division of big decimals. */
    private BigDecimal shownQuickly() {
        long digits = (2 * MILLION * Math.abs(top) + bottom) / (2 * bottom);
        int decimals = SHOWN_DECIMALS;
        for (; decimals > 0 && digits % 10 == 0; decimals--) {
            digits /= 10;
        }
        return BigDecimal.valueOf(Long.signum(top) * digits, decimals);
    }

    private BigDecimal divided(int decimals, RoundingMode mode) {
        return wide == null
                ? BigDecimal.valueOf(top).divide(BigDecimal.valueOf(bottom), decimals, mode)
                : wide.bigDecimalValue(decimals, mode);
    }

    /** In lowest terms: {@code 27/2}, or {@code 14} for a whole number. */
    @Override
    public String toString() {
        if (wide != null) {
            return isWhole() ? numerator().toString() : numerator() + "/" + denominator();
        }
        long common = bottom == 1 ? 1 : ArithmeticUtils.gcd(top, bottom);
        return common == bottom ? Long.toString(top / common) : top / common + "/" + bottom / common;
    }
}
