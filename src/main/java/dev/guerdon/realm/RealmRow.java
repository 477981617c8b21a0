package dev.guerdon.realm;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.MappedSuperclass;

/** A row that belongs to a realm. The realm leads its key, so no lookup can stray into another. */
@MappedSuperclass
@IdClass(RealmRow.Key.class)
public abstract class RealmRow extends PanacheEntityBase {
    public record Key(String realm, String id) {}

    @Id
    public String realm = "";

    @Id
    public String id = "";

    protected RealmRow() {}

    protected RealmRow(Key key) {
        this.realm = key.realm();
        this.id = key.id();
    }
}
