package dev.guerdon.live.realm;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.MappedSuperclass;
import java.util.Arrays;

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

    protected RealmRow() {}

    protected RealmRow(Key key) {
        this.realm = key.realm();
        this.id = key.id();
    }

    /** The order of ids in the database, which is by code point. */
    public static int inDatabaseOrder(String one, String other) {
        return Arrays.compareUnsigned(one.getBytes(UTF_8), other.getBytes(UTF_8));
    }
}
