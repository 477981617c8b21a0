package dev.guerdon.rules.xp;

import dev.guerdon.rules.values.Fraction;
import java.util.List;

/** A result and how it came about. {@code unrounded} is the value before rounding and the floor. */
public record Gain(long amount, Fraction unrounded, boolean floored, List<Step> steps) {
    /** What a balance changes by: a loss takes what there is, and no more. */
    public static long applied(long due, long balance) {
        return Math.max(due, -balance);
    }
}
