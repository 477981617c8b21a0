package dev.guerdon.platform.database;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one transaction has read of a realm. Nothing is read twice, so lock what may change before reading it. */
public final class Reads {
    private final String realm;
    private final Instant now;
    private final Map<Read<?>, Map<String, List<Object>>> found = new HashMap<>();

    public Reads(String realm, Instant now) {
        this.realm = realm;
        this.now = now;
    }

    /** Adds a query for those ids that have not been read. {@code ending} is added to its text. */
    public void ask(Pipeline pipeline, Read<?> read, Collection<String> ids, String ending) {
        Map<String, List<Object>> known = found.computeIfAbsent(read, first -> new HashMap<>());
        Set<String> asked = new HashSet<>();
        for (String id : ids) {
            if (known.putIfAbsent(id, new ArrayList<>()) == null) {
                asked.add(id);
            }
        }
        if (!asked.isEmpty()) {
            Sql.RowAction keep = row -> {
                String id = row.getString(1);
                if (asked.contains(id)) {
                    requireNonNull(known.get(id)).add(read.reader.read(row));
                }
            };
            pipeline.forEach(read.sql + ending, keep, read.values.of(realm, asked, now));
        }
    }

    public boolean has(Read<?> read, String id) {
        return found.getOrDefault(read, Map.of()).containsKey(id);
    }

    /** The rows of each id in turn. It makes one query if any id has not been read. */
    @SuppressWarnings("unchecked") // a read's rows come from its own reader
    public <T> List<T> of(Read<T> read, Collection<String> ids) {
        Pipeline missing = new Pipeline();
        ask(missing, read, ids, "");
        missing.run();
        Map<String, List<Object>> known = requireNonNull(found.get(read));
        List<Object> rows = new ArrayList<>();
        ids.forEach(id -> rows.addAll(requireNonNull(known.get(id))));
        return (List<T>) rows;
    }
}
