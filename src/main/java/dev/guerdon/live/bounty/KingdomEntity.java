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
    /**
     * A random id that keys the caches. A closed kingdom's id can be reused while some instance still caches its map.
     */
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
