package dev.guerdon.simulation.loot;

import dev.guerdon.simulation.AnswerNumbers;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tables by currency. They are null, and so left out of an answer, under rules that have no currency but gold. */
final class Currencies {
    private Currencies() {}

    static <V, R> @Nullable Map<String, R> each(@Nullable Map<String, V> table, Function<V, R> convert) {
        return table == null ? null : AnswerNumbers.each(table, convert);
    }

    static <V, R> @Nullable Map<String, R> combine(
            @Nullable Map<String, V> one, @Nullable Map<String, V> other, V absent, BiFunction<V, V, R> combine) {
        return one == null && other == null
                ? null
                : AnswerNumbers.combine(orEmpty(one), orEmpty(other), absent, combine);
    }

    static <V> Map<String, V> orEmpty(@Nullable Map<String, V> table) {
        return table == null ? Map.of() : table;
    }
}
