package dev.guerdon.rules.formula;

import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Phrase;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * Powers and roots. A result that is a fraction is exact. Any other is rounded to 45 significant digits, and found with
 * whole numbers alone, so that every build gives the same.
 */
final class Powers {
    /** Logarithms are whole numbers of 2^-256. */
    private static final int PRECISION = 256;

    private static final BigInteger UNIT = BigInteger.ONE.shiftLeft(PRECISION);
    private static final BigInteger LOG_OF_TWO = logNearOne(UNIT.shiftLeft(1));
    private static final MathContext DIGITS = new MathContext(45, RoundingMode.HALF_EVEN);
    private static final int STEPS_OF_A_ROOT = 1500;

    private Powers() {}

    static Fraction of(Fraction base, Fraction exponent, Work work) {
        Magnitude.requireExponent(exponent);
        if (base.signum() == 0 && exponent.signum() < 0) {
            throw new Mistake(Phrase.of("formulas.dividesByZero"));
        }
        if (exponent.isWhole()) {
            return whole(base, (int) exponent.round(RoundingMode.FLOOR), work);
        }
        if (base.signum() < 0) {
            if (!exponent.denominator().testBit(0)) {
                throw new Mistake(Phrase.of("formulas.rootOfNegative"));
            }
            Fraction size = of(base.negated(), exponent, work);
            return exponent.numerator().testBit(0) ? size.negated() : size;
        }
        if (base.signum() == 0 || base.isOne()) {
            return base;
        }
        work.spend(STEPS_OF_A_ROOT);
        BigInteger top = exactRoot(base.numerator(), exponent.denominator(), work);
        BigInteger bottom = top == null ? null : exactRoot(base.denominator(), exponent.denominator(), work);
        return top == null || bottom == null
                ? approximate(base, exponent)
                : whole(Fraction.of(top, bottom), exponent.numerator().intValueExact(), work);
    }

    private static Fraction whole(Fraction base, int exponent, Work work) {
        if ((long) base.bits() * Math.abs(exponent) >= Long.SIZE) {
            long bits = Fraction.of(base.numerator(), base.denominator()).bits();
            if ((bits - 1) * Math.abs(exponent) > Magnitude.MAX_BITS) {
                throw Magnitude.tooLarge();
            }
            work.spendOnBits(bits * Math.abs(exponent));
        }
        return base.toThe(exponent);
    }

    /** Null unless the positive number is a whole number to that degree. The root is found a bit at a time. */
    private static @Nullable BigInteger exactRoot(BigInteger number, BigInteger degree, Work work) {
        if (degree.compareTo(BigInteger.valueOf(number.bitLength())) >= 0) {
            return number.equals(BigInteger.ONE) ? number : null;
        }
        BigInteger root = BigInteger.ZERO;
        for (int bit = number.bitLength() / degree.intValue(); bit >= 0; bit--) {
            work.spend(5 + number.bitLength() / 20);
            if (root.setBit(bit).pow(degree.intValue()).compareTo(number) <= 0) {
                root = root.setBit(bit);
            }
        }
        return root.pow(degree.intValue()).equals(number) ? root : null;
    }

    /** With exponent x log(base) = doublings x log(2) + rest, the power is 2^doublings x e^rest. */
    private static Fraction approximate(Fraction base, Fraction exponent) {
        BigInteger[] parts = log(base.numerator())
                .subtract(log(base.denominator()))
                .multiply(exponent.numerator())
                .divide(exponent.denominator())
                .divideAndRemainder(LOG_OF_TWO);
        int doublings = parts[0].intValueExact();
        if (Math.abs(doublings) > Magnitude.MAX_WHOLE_BITS) {
            throw Magnitude.tooLarge();
        }
        BigDecimal top = new BigDecimal(exp(parts[1]).shiftLeft(Math.max(0, doublings)));
        return Fraction.of(top.divide(new BigDecimal(UNIT.shiftLeft(Math.max(0, -doublings))), DIGITS));
    }

    private static BigInteger log(BigInteger number) {
        int doublings = number.bitLength() - 1;
        return logNearOne(number.shiftLeft(PRECISION - doublings))
                .add(LOG_OF_TWO.multiply(BigInteger.valueOf(doublings)));
    }

    /** For x from 1 to 2: log(x) = 2 (z + z^3/3 + z^5/5 + ...), where z = (x - 1) / (x + 1). */
    private static BigInteger logNearOne(BigInteger x) {
        BigInteger power = x.subtract(UNIT).shiftLeft(PRECISION).divide(x.add(UNIT));
        BigInteger square = power.multiply(power).shiftRight(PRECISION);
        BigInteger sum = BigInteger.ZERO;
        for (long odd = 1; power.signum() > 0; odd += 2) {
            sum = sum.add(power.divide(BigInteger.valueOf(odd)));
            power = power.multiply(square).shiftRight(PRECISION);
        }
        return sum.shiftLeft(1);
    }

    /** For x from -1 to 1: e^x = 1 + x + x^2/2! + ... */
    private static BigInteger exp(BigInteger x) {
        BigInteger sum = BigInteger.ZERO;
        BigInteger term = UNIT;
        for (long n = 1; term.abs().bitLength() > 1; n++) {
            sum = sum.add(term);
            term = term.multiply(x).shiftRight(PRECISION).divide(BigInteger.valueOf(n));
        }
        return sum;
    }
}
