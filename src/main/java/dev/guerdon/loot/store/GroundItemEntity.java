package dev.guerdon.loot.store;

import dev.guerdon.ledger.Account;
import dev.guerdon.realm.RealmRow;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;

/** A stack on the ground. The row goes when the last unit does. */
@Entity
@Table(name = "ground_item")
public class GroundItemEntity extends RealmRow {
    String itemId;
    public Instant expiresAt;

    protected GroundItemEntity() {}

    GroundItemEntity(Key key, String itemId, Instant expiresAt) {
        super(key);
        this.itemId = itemId;
        this.expiresAt = expiresAt;
    }

    Account account() {
        return Account.Kind.GROUND.of(id);
    }
}
