package dev.guerdon.live.inventory;

import dev.guerdon.live.realm.RealmRow;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A character's bag size and auto-pickup settings, stored under its id. A character with no row has the defaults. */
@Entity
@Table(name = "bag_settings")
public class BagSettingsEntity extends RealmRow {
    @Nullable
    Integer slots;

    boolean autoPickup;

    @Nullable
    List<String> categories;

    int keepFreeSlots;

    protected BagSettingsEntity() {}

    BagSettingsEntity(Key key) {
        super(key);
    }
}
