package dev.guerdon.platform.database;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Rows that wait to be written, by statement. A statement takes each column of all its rows as a text array, for
 * {@code unnest}. They run in no particular order, so none may depend on another.
 */
public final class Writes {
    private final Map<String, Map<Object, List<?>>> rows = new HashMap<>();

    public void add(String sql, @Nullable Object... columns) {
        put(sql, new Object(), columns);
    }

    /** It replaces any row that waits under the same key. */
    public void put(String sql, Object key, @Nullable Object... columns) {
        of(sql).put(key, Arrays.asList(columns));
    }

    public Optional<List<?>> waiting(String sql, Object key) {
        return Optional.ofNullable(rows.getOrDefault(sql, Map.of()).get(key));
    }

    public void addAll(Writes more) {
        more.rows.forEach((sql, byKey) -> of(sql).putAll(byKey));
    }

    private Map<Object, List<?>> of(String sql) {
        return rows.computeIfAbsent(sql, first -> new LinkedHashMap<>());
    }

    /** They are sorted, since the driver prepares each sequence of statements anew. */
    public void addTo(Pipeline pipeline) {
        new TreeMap<>(rows)
                .forEach((sql, byKey) -> pipeline.add(sql, Sql.withColumns(List.copyOf(byKey.values()), row -> row)));
    }
}
