package dev.guerdon.live.realm;

import dev.guerdon.platform.database.Writes;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.persistence.LockModeType;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Entities in Hibernate's session, which reads each when it is asked for, and writes them as the transaction commits. */
final class SessionRows implements Rows {
    @Override
    public <T extends RealmRow> Optional<T> find(Class<T> type, RealmRow.Key key, boolean locked) {
        return Optional.ofNullable(
                locked
                        ? Panache.getEntityManager().find(type, key, LockModeType.PESSIMISTIC_WRITE)
                        : Panache.getEntityManager().find(type, key));
    }

    /** It uses native SQL, because Hibernate would translate a query with a list parameter again at every call. */
    @Override
    public <T extends RealmRow> List<T> among(Class<T> type, String realm, Collection<String> ids, boolean locked) {
        String sql = "select * from " + EntityTable.nameOf(type) + " where realm = ?1 and id = any(?2) order by id"
                + (locked ? " for no key update" : "");
        return Panache.getSession()
                .createNativeQuery(sql, type)
                .addSynchronizedEntityClass(type)
                .setParameter(1, realm)
                .setParameter(2, ids.toArray(new String[0]))
                .list();
    }

    @Override
    public void add(RealmRow row) {
        row.persist();
    }

    @Override
    public void write(Writes writes) {}
}
