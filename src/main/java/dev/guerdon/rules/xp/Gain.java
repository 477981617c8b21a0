package dev.guerdon.rules.xp;

import dev.guerdon.rules.values.Fraction;
import java.util.List;

/**
 * An amount and the steps that led to it. {@code unrounded} is the value before rounding and before the minimum gain,
 * and {@code floored} says whether it was raised to that minimum.
 */
public record Gain(long amount, Fraction unrounded, boolean floored, List<Step> steps) {
    /** The actual change to a balance: a loss never takes it below zero. */
    public static long applied(long due, long balance) {
        return Math.max(due, -balance);
    }
}
