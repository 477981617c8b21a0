package dev.guerdon.rules.loot.odds;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.loot.PityRamp;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Phrase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Pity counters that are solved together. Their counts make one number, the state, which is 0 when all are fresh. */
final class CounterSet {
    /** A count is one digit of the state: it is below {@code size}, and worth {@code unit}. */
    record Digit(long unit, long size) {
        long in(long state) {
            return state / unit % size;
        }
    }

    static final int MAX_STATES = 100_000;

    private final SortedMap<String, Digit> digits = new TreeMap<>();

    /** The longest counter is the highest digit, so that most moves lead to a higher state. */
    CounterSet(List<PityRamp> ramps) {
        Map<String, Long> sizes = ramps.stream()
                .collect(Collectors.toMap(PityRamp::counter, PityRamp::certainOn, Math::max, TreeMap::new));
        sizes.keySet().forEach(counter -> digits.put(counter, new Digit(1, 1)));
        long unit = 1;
        for (Map.Entry<String, Long> counter :
                sizes.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList()) {
            if (counter.getValue() > Long.MAX_VALUE / unit) {
                throw tooManyStates();
            }
            digits.put(counter.getKey(), new Digit(unit, counter.getValue()));
            unit *= counter.getValue();
        }
    }

    Digit digitOf(PityRamp ramp) {
        return requireNonNull(digits.get(ramp.counter()));
    }

    Map<String, Long> counts(long state) {
        Map<String, Long> counts = new HashMap<>();
        digits.forEach((counter, digit) -> counts.put(counter, digit.in(state)));
        return counts;
    }

    Incalculable tooManyStates() {
        return new Incalculable(
                Incalculable.Kind.TOO_MANY_STATES,
                Phrase.of("simulation.tooManyStates", someNames(), new Phrase.Count(MAX_STATES)));
    }

    Incalculable tooManyMoves(long limit) {
        return new Incalculable(
                Incalculable.Kind.TOO_MANY_STATES,
                Phrase.of("simulation.tooManyMoves", someNames(), new Phrase.Count(limit)));
    }

    private List<String> someNames() {
        return digits.keySet().stream().limit(10).toList();
    }
}
