package dev.guerdon.rules.values;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An exact fraction. The numerator is in {@code narrow} while it fits in 64 bits, which is faster, and {@code wide} is
 * then null. A larger numerator is in {@code wide}.
 */
public record Fraction(long narrow, @Nullable BigInteger wide, long denominator) {
    /**
     * A cache of small whole numbers, which covers most amounts and level gaps. Allocation is the main cost of the XP
     * rules.
     */
    private static final Fraction[] SMALL = IntStream.range(-128, 128)
            .mapToObj(whole -> new Fraction(whole, null, 1))
            .toArray(Fraction[]::new);

    public static final Fraction ZERO = of(0);
    public static final Fraction ONE = of(1);

    private static final int SHOWN_DECIMALS = 6;

    public static Fraction of(long whole) {
        return of(whole, 1);
    }

    public static Fraction of(long numerator, long positiveDenominator) {
        return positiveDenominator == 1 && numerator == (byte) numerator
                ? SMALL[(int) numerator + 128]
                : new Fraction(numerator, null, positiveDenominator);
    }

    private static Fraction of(BigInteger numerator, long denominator) {
        return numerator.bitLength() < Long.SIZE
                ? of(numerator.longValue(), denominator)
                : new Fraction(0, numerator, denominator);
    }

    public static Fraction percent(long percent) {
        return percent == 100 ? ONE : of(percent, 100);
    }

    public BigInteger numerator() {
        return wide == null ? BigInteger.valueOf(narrow) : wide;
    }

    /** True if both parts fit in 32 bits, so that adding or multiplying two such fractions cannot overflow a long. */
    private boolean isSmall() {
        return wide == null && narrow == (int) narrow && denominator == (int) denominator;
    }

    public Fraction plus(Fraction other) {
        if (wide == null && narrow == 0) {
            return other;
        }
        long common = Math.multiplyExact(denominator, other.denominator);
        return isSmall() && other.isSmall()
                ? of(narrow * other.denominator + other.narrow * denominator, common)
                : of(
                        numerator()
                                .multiply(BigInteger.valueOf(other.denominator))
                                .add(other.numerator().multiply(BigInteger.valueOf(denominator))),
                        common);
    }

    public Fraction times(Fraction factor) {
        if (factor.narrow == factor.denominator) {
            return this;
        }
        long product = Math.multiplyExact(denominator, factor.denominator);
        return isSmall() && factor.isSmall()
                ? of(narrow * factor.narrow, product)
                : of(numerator().multiply(factor.numerator()), product);
    }

    public boolean isWhole() {
        return wide == null
                ? narrow % denominator == 0
                : wide.mod(BigInteger.valueOf(denominator)).signum() == 0;
    }

    public long round(RoundingMode mode) {
        return wide == null && denominator == 1 ? narrow : divided(0, mode).longValueExact();
    }

    /** For display: six decimals at most, and no trailing zero. */
    public BigDecimal shown() {
        if (wide == null && isWhole()) {
            return BigDecimal.valueOf(narrow / denominator);
        }
        BigDecimal trimmed = divided(SHOWN_DECIMALS, RoundingMode.HALF_UP).stripTrailingZeros();
        return trimmed.scale() < 0 ? trimmed.setScale(0, RoundingMode.UNNECESSARY) : trimmed;
    }

    private BigDecimal divided(int decimals, RoundingMode mode) {
        return (wide == null ? BigDecimal.valueOf(narrow) : new BigDecimal(wide))
                .divide(BigDecimal.valueOf(denominator), decimals, mode);
    }

    /** In lowest terms: {@code 27/2}, or {@code 14} for a whole number. */
    @Override
    public String toString() {
        long common = denominator;
        long rest = wide == null
                ? Math.floorMod(narrow, denominator)
                : wide.mod(BigInteger.valueOf(denominator)).longValue();
        while (rest != 0) {
            long next = common % rest;
            common = rest;
            rest = next;
        }
        String top = wide == null
                ? Long.toString(narrow / common)
                : wide.divide(BigInteger.valueOf(common)).toString();
        return common == denominator ? top : top + "/" + denominator / common;
    }
}
