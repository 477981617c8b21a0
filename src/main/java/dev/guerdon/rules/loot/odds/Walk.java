package dev.guerdon.rules.loot.odds;

import dev.guerdon.rules.loot.PityRamp;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;

/** Follows every way through a part, from given states of its counters. A way ends early where it finds a sought drop. */
final class Walk {
    private static final int STEPS_OF_A_STATE = 4;

    /** Is told how much of the chance drops and misses at each try of an entry with pity. */
    interface Watcher {
        void tried(Part.Try attempt, double dropped, double missed);
    }

    private final CounterSet counters;
    private final ToDoubleFunction<Part.Steady> chanceOfSought;
    private final Watcher watcher;
    private final LongConsumer spend;
    private double found;

    Walk(CounterSet counters, ToDoubleFunction<Part.Steady> chanceOfSought, Watcher watcher, LongConsumer spend) {
        this.counters = counters;
        this.chanceOfSought = chanceOfSought;
        this.watcher = watcher;
        this.spend = spend;
    }

    /** The chance of the ways that have ended early since this was last called. */
    double takeFound() {
        double all = found;
        found = 0;
        return all;
    }

    /** Both maps give the chance of each state. A state is in the result if it is possible, even when its chance rounds to 0. */
    Map<Long, Double> through(Part part, Map<Long, Double> before) {
        if (before.isEmpty()) {
            return before;
        }
        if (before.size() > CounterSet.MAX_STATES) {
            throw counters.tooManyStates();
        }
        spend.accept((long) STEPS_OF_A_STATE * before.size());
        if (part instanceof Part.Steady steady) {
            return unlessFound(chanceOfSought.applyAsDouble(steady), before);
        } else if (part instanceof Part.OneOf oneOf) {
            return oneOf(oneOf, before);
        } else if (part instanceof Part.Repeated repeated) {
            return repeated(repeated, before);
        } else if (part instanceof Part.Try attempt) {
            return attempt(attempt, before);
        }
        Map<Long, Double> states = before;
        for (Part inner : part.inner()) {
            states = through(inner, states);
        }
        return states;
    }

    private Map<Long, Double> unlessFound(double chance, Map<Long, Double> before) {
        if (chance == 0) {
            return before;
        }
        found += chance * sum(before);
        return times(before, 1 - chance);
    }

    private Map<Long, Double> oneOf(Part.OneOf oneOf, Map<Long, Double> before) {
        Map<Long, Double> after = new HashMap<>();
        for (int i = 0; i < oneOf.parts().size(); i++) {
            add(
                    after,
                    through(oneOf.parts().get(i), times(before, oneOf.chances().get(i))));
        }
        return after;
    }

    private Map<Long, Double> repeated(Part.Repeated repeated, Map<Long, Double> before) {
        Map<Long, Double> after = new HashMap<>();
        Map<Long, Double> goingOn = before;
        for (int done = 0; done <= repeated.max(); done++) {
            double stopsHere = done < repeated.min() ? 0 : 1.0 / (repeated.max() - done + 1);
            add(after, times(goingOn, stopsHere));
            goingOn = through(repeated.part(), times(goingOn, 1 - stopsHere));
        }
        return after;
    }

    private Map<Long, Double> attempt(Part.Try attempt, Map<Long, Double> before) {
        PityRamp ramp = attempt.ramp();
        CounterSet.Digit digit = counters.digitOf(ramp);
        Map<Long, Double> dropped = new HashMap<>();
        Map<Long, Double> missed = new HashMap<>();
        before.forEach((state, chance) -> {
            long misses = digit.in(state);
            long share = ramp.shareAfter(misses);
            if (share > 0) {
                dropped.merge(state - misses * digit.unit(), chance * share / ramp.outOf(), Double::sum);
            }
            if (share < ramp.outOf()) {
                missed.put(state + digit.unit(), chance * (ramp.outOf() - share) / ramp.outOf());
            }
        });
        watcher.tried(attempt, sum(dropped), sum(missed));
        Map<Long, Double> after = new HashMap<>(through(attempt.missed(), missed));
        add(after, through(attempt.dropped(), dropped));
        return after;
    }

    private static Map<Long, Double> times(Map<Long, Double> states, double factor) {
        if (factor == 0 || factor == 1) {
            return factor == 0 ? Map.of() : states;
        }
        Map<Long, Double> scaled = new HashMap<>(states);
        scaled.replaceAll((state, chance) -> chance * factor);
        return scaled;
    }

    private static void add(Map<Long, Double> states, Map<Long, Double> more) {
        more.forEach((state, chance) -> states.merge(state, chance, Double::sum));
    }

    private static double sum(Map<Long, Double> states) {
        double sum = 0;
        for (double chance : states.values()) {
            sum += chance;
        }
        return sum;
    }
}
