package dev.guerdon.rules.formula;

import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Phrase;
import java.math.BigDecimal;

/** The bounds on the numbers in a formula. */
final class Magnitude {
    /** Of a numerator or a denominator. It is about 2,460 digits. */
    static final int MAX_BITS = 8192;

    static final int MAX_EXPONENT = 10_000;
    /** Every number is below 2 to this power, about 10^301, so that any client can read it as a double. */
    static final int MAX_WHOLE_BITS = 1000;

    private static final int MAX_DECIMALS = 400;

    private Magnitude() {}

    /** Whether a number in a formula is short enough to be turned into a fraction. */
    static boolean isUsable(BigDecimal number) {
        return Math.abs((long) number.scale()) <= MAX_DECIMALS;
    }

    static Fraction checked(Fraction value) {
        if (value.bits() > MAX_WHOLE_BITS
                && (value.bits() > MAX_BITS
                        || value.numerator().bitLength() - value.denominator().bitLength() >= MAX_WHOLE_BITS)) {
            throw tooLarge();
        }
        return value;
    }

    static void requireExponent(Fraction exponent) {
        if (exponent.abs().compareTo(Fraction.of(MAX_EXPONENT)) > 0) {
            throw new Mistake(Phrase.of("formulas.exponentTooLarge", new Phrase.Count(MAX_EXPONENT)));
        }
    }

    static Mistake tooLarge() {
        return new Mistake(Phrase.of("formulas.numberTooLarge"));
    }
}
