package dev.guerdon.live.realm;

import static java.util.Objects.requireNonNull;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.Table;
import java.util.Collection;
import java.util.List;

/**
 * A row that belongs to a realm. The realm is part of the primary key, so a lookup cannot return another realm's row.
 */
@MappedSuperclass
@IdClass(RealmRow.Key.class)
public abstract class RealmRow extends PanacheEntityBase {
    public record Key(String realm, String id) {}

    @Id
    public String realm = "";

    @Id
    public String id = "";

    /**
     * Loads rows in id order. It uses native SQL, because Hibernate would translate a query with a list parameter again
     * at every call.
     */
    static <T extends RealmRow> List<T> among(Class<T> type, String realm, Collection<String> ids, boolean locked) {
        String sql = "select * from "
                + requireNonNull(type.getAnnotation(Table.class)).name()
                + " where realm = ?1 and id = any(?2) order by id" + (locked ? " for no key update" : "");
        return Panache.getSession()
                .createNativeQuery(sql, type)
                .addSynchronizedEntityClass(type)
                .setParameter(1, realm)
                .setParameter(2, ids.toArray(new String[0]))
                .list();
    }

    protected RealmRow() {}

    protected RealmRow(Key key) {
        this.realm = key.realm();
        this.id = key.id();
    }
}
