package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Weighted;
import java.math.BigDecimal;

/** An exact probability. It is never reduced, because the denominator decides how a seed's numbers are used. */
public record Chance(long numerator, long denominator) {
    static final long MAX_TERM = 1_000_000_000_000L;

    /** The text is two whole numbers with a slash between them. */
    public static Chance parse(String fraction) {
        int slash = fraction.indexOf('/');
        return new Chance(
                Long.parseLong(fraction.substring(0, Math.max(0, slash))),
                Long.parseLong(fraction.substring(slash + 1)));
    }

    static Chance ofPercent(BigDecimal percent) {
        return new Chance(Weighted.whole(percent), Weighted.CERTAIN);
    }

    public double value() {
        return (double) numerator / denominator;
    }

    Fraction exact() {
        return Fraction.of(numerator, denominator);
    }
}
