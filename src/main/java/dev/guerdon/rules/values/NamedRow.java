package dev.guerdon.rules.values;

import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of a ruleset whose key is stored with characters or items, and so outlives the row.
 *
 * @param type what kind of thing the row makes, if that is fixed in a thing once it is stored
 */
public record NamedRow(String pointer, @Nullable String type) {
    public static Stream<NamedRow> allOf(String tablePointer, Map<String, ?> table) {
        return table.keySet().stream().map(key -> new NamedRow(Fault.child(tablePointer, key), null));
    }
}
