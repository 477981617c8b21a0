package dev.guerdon.live.realm;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.platform.database.Read;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a command will lock and read, stated before it runs, so that it all comes in the transaction's first round trip.
 * State locks in the order that {@link Command} gives. Whatever else it reads costs a round trip of its own.
 *
 * <p>Such a command may share its transaction with others. So it must write only through its {@link Command}, and use
 * nothing of its HTTP request.
 */
public final class Needs {
    final List<String> names = new ArrayList<>();
    final Map<Read<?>, Set<String>> locked = new LinkedHashMap<>();
    final Map<Read<?>, Set<String>> read = new HashMap<>();

    /** An advisory lock. A null name adds none. */
    @CanIgnoreReturnValue
    public Needs lock(@Nullable String name) {
        if (name != null) {
            names.add(name);
        }
        return this;
    }

    @CanIgnoreReturnValue
    public Needs lock(Class<? extends RealmRow> type, Collection<String> ids) {
        return add(locked, EntityTable.of(type).locking, ids);
    }

    @CanIgnoreReturnValue
    public Needs read(Class<? extends RealmRow> type, Collection<String> ids) {
        return read(EntityTable.of(type).plain, ids);
    }

    @CanIgnoreReturnValue
    public Needs read(Read<?> query, Collection<String> ids) {
        return add(read, query, ids);
    }

    @CanIgnoreReturnValue
    private Needs add(Map<Read<?>, Set<String>> table, Read<?> query, Collection<String> ids) {
        table.computeIfAbsent(query, first -> new HashSet<>()).addAll(ids);
        return this;
    }

    void addAll(Needs more) {
        names.addAll(more.names);
        more.locked.forEach((query, ids) -> add(locked, query, ids));
        more.read.forEach(this::read);
    }

    /** A transaction's locks do not keep out its own commands, so those must have none in common. */
    boolean overlaps(Needs other) {
        return other.names.stream().anyMatch(names::contains)
                || other.locked.entrySet().stream()
                        .anyMatch(rows ->
                                !Collections.disjoint(locked.getOrDefault(rows.getKey(), Set.of()), rows.getValue()));
    }

    int locks() {
        return names.size() + locked.values().stream().mapToInt(Set::size).sum();
    }
}
