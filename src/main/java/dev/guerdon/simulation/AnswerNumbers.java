package dev.guerdon.simulation;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Amounts;
import dev.guerdon.rules.values.Phrase;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Rounds, adds and tabulates the numbers that go into simulation answers. */
public final class AnswerNumbers {

    /** Twelve significant digits are few enough to hide floating-point error. */
    private static final MathContext DIGITS = new MathContext(12);

    private AnswerNumbers() {}

    public static double tidy(double value) {
        return new BigDecimal(value).round(DIGITS).doubleValue();
    }

    public static double share(double part, double whole) {
        return whole == 0 ? 0 : Math.min(1, tidy(part / whole));
    }

    /** Refuses a sum that JavaScript could not hold. */
    public static long sum(long one, long other) {
        long sum = one + other;
        if (Math.abs(sum) > Amounts.MAX) {
            throw new Refusal(ErrorCode.TOO_MUCH_WORK, Phrase.of("simulation.totalTooLarge", Amounts.MAX));
        }
        return sum;
    }

    /** Combines two maps key by key. A key missing from one map has the value {@code absent} there. */
    public static <V, R> SortedMap<String, R> combine(
            Map<String, V> one, Map<String, V> other, V absent, BiFunction<V, V, R> combine) {
        SortedMap<String, R> rows = new TreeMap<>();
        Stream.concat(one.keySet().stream(), other.keySet().stream())
                .forEach(key -> rows.computeIfAbsent(
                        key, same -> combine.apply(one.getOrDefault(key, absent), other.getOrDefault(key, absent))));
        return rows;
    }

    /** Converts each value and turns each key into text, keeping the order. */
    public static <K, V, R> Map<String, R> each(Map<K, V> table, Function<V, R> convert) {
        Map<String, R> rows = new LinkedHashMap<>();
        table.forEach((key, value) -> rows.put(key.toString(), convert.apply(value)));
        return rows;
    }
}
