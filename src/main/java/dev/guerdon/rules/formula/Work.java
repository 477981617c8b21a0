package dev.guerdon.rules.formula;

import dev.guerdon.rules.values.Phrase;

/**
 * A budget that formulas spend as they are calculated. An operation on ordinary numbers is one step, and one on long
 * fractions or a root is many. It counts and never times, so a formula fails or succeeds alike on every machine.
 */
public final class Work {
    /** For one award, or for all the scales of one kill. */
    public static final long OF_ONE_PAYMENT = 1_000_000;
    /** For all the curves of a ruleset, or for all its constants. */
    public static final long OF_PUBLISHING = 50_000_000;

    private final long budget;
    private long spent;

    public Work(long budget) {
        this.budget = budget;
    }

    public long spent() {
        return spent;
    }

    void spend(long steps) {
        spent += steps;
        if (spent > budget) {
            throw new Mistake(Phrase.of("formulas.tooMuchWork", new Phrase.Count(budget)));
        }
    }

    /** It is one division, whose quotient is short. */
    void spendOnRounding(long bits) {
        spendOnLengths(bits, Math.min(bits, Magnitude.MAX_WHOLE_BITS));
    }

    /** Reducing a fraction takes time in proportion to the square of its length. */
    void spendOnBits(long bits) {
        spendOnLengths(bits, bits);
    }

    private void spendOnLengths(long bits, long otherBits) {
        spend(bits < Long.SIZE ? 1 : 10 + bits * otherBits / 1000);
    }
}
