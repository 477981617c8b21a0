package dev.guerdon.live.loot;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.RealmRow;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;

/** A stack on the ground. Its id is its pile's id, a dash and a number. The row is deleted with the last unit. */
@Entity
@Table(name = "ground_item")
public class GroundItemEntity extends RealmRow {
    String itemId;
    String fellFor;

    /** The id of the kill or mining that dropped it. */
    String reference;

    public Instant expiresAt;

    protected GroundItemEntity() {}

    GroundItemEntity(Key key, String itemId, String fellFor, String reference, Instant expiresAt) {
        super(key);
        this.itemId = itemId;
        this.fellFor = fellFor;
        this.reference = reference;
        this.expiresAt = expiresAt;
    }

    Account account() {
        return Account.Kind.GROUND.of(id);
    }

    Cause cause(Command command) {
        return command.cause().about(reference).fallenFor(fellFor);
    }
}
