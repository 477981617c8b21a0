package dev.guerdon.live.realm;

import dev.guerdon.platform.database.Read;
import dev.guerdon.platform.database.Reads;
import dev.guerdon.platform.database.Writes;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The entities of a command that has stated its {@link Needs}. They stay outside Hibernate, so a refusal leaves no trace. */
final class FetchedRows implements Rows {
    private record Id(Class<?> type, String id) {}

    /** {@code before} is null for a new row. */
    private record Kept(RealmRow entity, @Nullable String before) {}

    private final Reads reads;
    private final boolean passedOverLocked;
    private final boolean sharesCommit;
    private final Map<Id, Kept> kept = new LinkedHashMap<>();

    FetchedRows(Reads reads, boolean passedOverLocked, boolean sharesCommit) {
        this.passedOverLocked = passedOverLocked;
        this.reads = reads;
        this.sharesCommit = sharesCommit;
    }

    @Override
    public <T extends RealmRow> Optional<T> find(Class<T> type, RealmRow.Key key, boolean locked) {
        return among(type, key.realm(), List.of(key.id()), locked).stream().findFirst();
    }

    @Override
    public <T extends RealmRow> List<T> among(Class<T> type, String realm, Collection<String> ids, boolean locked) {
        EntityTable table = EntityTable.of(type);
        Read<String> read = locked ? table.locking : table.plain;
        List<String> inOrder =
                ids.stream().distinct().sorted(RealmRow::inDatabaseOrder).toList();
        List<String> absent = inOrder.stream()
                .filter(id -> !kept.containsKey(new Id(type, id)))
                .toList();
        if (locked && inOrder.stream().anyMatch(id -> !reads.has(read, id) && !isNew(new Id(type, id)))) {
            if (sharesCommit) {
                throw new MustRunAlone();
            }
            absent = inOrder.stream()
                    .filter(id -> !reads.has(read, id) || !kept.containsKey(new Id(type, id)))
                    .toList();
        }
        if (locked && passedOverLocked) {
            requireFound(read, type, inOrder);
        }
        for (String json : reads.of(read, absent)) {
            T entity = EntityTable.entity(json, type);
            kept.put(new Id(type, entity.id), new Kept(entity, EntityTable.json(entity)));
        }
        return inOrder.stream()
                .map(id -> kept.get(new Id(type, id)))
                .filter(Objects::nonNull)
                .map(row -> type.cast(row.entity()))
                .toList();
    }

    /** A row that was passed over looks like one that does not exist, so either sends the command off alone. */
    private void requireFound(Read<String> read, Class<?> type, List<String> ids) {
        List<String> stored =
                ids.stream().filter(id -> !isNew(new Id(type, id))).toList();
        if (reads.of(read, stored).size() < stored.size()) {
            throw new MustRunAlone();
        }
    }

    private boolean isNew(Id id) {
        Kept row = kept.get(id);
        return row != null && row.before() == null;
    }

    @Override
    public void add(RealmRow row) {
        kept.put(new Id(row.getClass(), row.id), new Kept(row, null));
    }

    @Override
    public void write(Writes writes) {
        for (Kept row : kept.values()) {
            EntityTable table = EntityTable.of(row.entity().getClass());
            String json = EntityTable.json(row.entity());
            if (!json.equals(row.before())) {
                writes.add(row.before() == null ? table.insert : table.update, json);
            }
        }
    }
}
