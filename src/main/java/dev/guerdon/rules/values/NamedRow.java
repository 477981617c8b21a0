package dev.guerdon.rules.values;

import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A row of a ruleset, or one field of a row, that stored characters and items rely on.
 *
 * @param value what the field says. It is empty for a field that is left out. For a whole row it lists its former keys
 */
public record NamedRow(String pointer, Kind kind, String value) {
    public enum Kind {
        /** The row's key is stored, and so outlives the row. */
        KEY,
        /** The row is a track, whose stored XP waits for it to come back. */
        TRACK,

        /** The field decides whether a thing is made as a piece or as a stack, which is fixed once it is stored. */
        TYPE,
        /** The field's value is stored in auto-pickup filters. */
        PICKUP_CATEGORY
    }

    public static Stream<NamedRow> allOf(String tablePointer, Map<String, ?> table) {
        return table.keySet().stream().map(key -> new NamedRow(Fault.child(tablePointer, key), Kind.KEY, ""));
    }

    public static <T> Stream<NamedRow> fieldOfAll(
            String tablePointer, Map<String, T> table, String field, Kind kind, Function<T, String> valueOf) {
        return table.entrySet().stream()
                .map(row -> new NamedRow(
                        Fault.child(tablePointer, row.getKey()) + "/" + field, kind, valueOf.apply(row.getValue())));
    }
}
