package dev.guerdon.rules.xp;

import dev.guerdon.rules.values.Amounts;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.xp.Step.Reason;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A running value that records each step as it takes it, so that no explanation can differ from its result. */
final class Calculation {
    private final List<Step> steps = new ArrayList<>(8);
    private Fraction value = Fraction.ZERO;

    private Calculation() {}

    static Calculation from(Reason reason, long amount, Object... facts) {
        return new Calculation().plus(reason, amount, facts);
    }

    Calculation plus(Reason reason, long amount, Object... facts) {
        Fraction added = Fraction.of(amount);
        return take(reason, added, value.plus(added), facts);
    }

    Calculation times(Reason reason, Fraction factor, Object... facts) {
        return take(reason, factor, value.times(factor), facts);
    }

    /** Finishes with no rounding and no minimum. The value must be whole. */
    Gain asIs() {
        return new Gain(value.round(RoundingMode.UNNECESSARY), value, false, steps);
    }

    /** Finishes a fixed amount, which has no minimum, and needs rounding only if modifiers change it. */
    Gain fixed(Boost boost) {
        return boost.xp().isOne() ? asIs() : roundedAndFloored(boost, 0);
    }

    /** Rounds once, halves away from zero, and then raises the result to the minimum gain if it is below it. */
    Gain roundedAndFloored(Boost boost, long minimumGain) {
        Fraction factor = boost.xp();
        if (!factor.isOne()) {
            take(Reason.MODIFIERS, factor, Amounts.capped(value.times(factor)), boost.xpPercent());
        }
        Fraction unrounded = value;
        long rounded = round(Reason.ROUNDING, RoundingMode.HALF_UP);
        if (rounded >= minimumGain) {
            return new Gain(rounded, unrounded, false, steps);
        }
        take(Reason.FLOOR, Fraction.of(minimumGain), Fraction.of(minimumGain), rounded, minimumGain);
        return new Gain(minimumGain, unrounded, true, steps);
    }

    Gain wholeCoins() {
        Fraction unrounded = value;
        return new Gain(round(Reason.COIN_ROUNDING, RoundingMode.FLOOR), unrounded, false, steps);
    }

    private long round(Reason reason, RoundingMode mode) {
        long rounded = value.round(mode);
        if (!value.isWhole()) {
            take(reason, null, Fraction.of(rounded), value, rounded);
        }
        return rounded;
    }

    private Calculation take(Reason reason, @Nullable Fraction operand, Fraction result, Object... facts) {
        steps.add(new Step(reason, operand, result, facts.length == 0 ? List.of() : Arrays.asList(facts)));
        value = result;
        return this;
    }
}
