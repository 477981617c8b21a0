package dev.guerdon.live.realm;

import dev.guerdon.platform.database.Writes;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** How a command finds, locks and adds its entities. What it changes in them is stored with it. */
interface Rows {
    <T extends RealmRow> Optional<T> find(Class<T> type, RealmRow.Key key, boolean locked);

    /** In the order of their ids, which is also the order of locking. */
    <T extends RealmRow> List<T> among(Class<T> type, String realm, Collection<String> ids, boolean locked);

    void add(RealmRow row);

    void write(Writes writes);
}
