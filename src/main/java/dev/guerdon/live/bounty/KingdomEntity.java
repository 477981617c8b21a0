package dev.guerdon.live.bounty;

import dev.guerdon.live.realm.RealmRow;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.rules.bounty.Kingdom;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;

/** A kingdom. Its row is the lock on its map, its treasury, its escrows and its heroes' purses. */
@Entity
@Table(name = "kingdom")
public class KingdomEntity extends RealmRow {
    /** Tells this kingdom's map from that of a closed one with the same id, which some instance may still hold. */
    String founding;

    int width;
    int height;
    long mapRevision;
    String state;

    protected KingdomEntity() {}

    KingdomEntity(Key key, String founding, Kingdom kingdom) {
        super(key);
        this.founding = founding;
        this.width = kingdom.explored().width();
        this.height = kingdom.explored().height();
        this.state = RecordJson.write(kingdom.state());
    }
}
