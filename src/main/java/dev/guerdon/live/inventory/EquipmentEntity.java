package dev.guerdon.live.inventory;

import dev.guerdon.live.realm.RealmRow;
import dev.guerdon.rules.loot.Item;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One piece of equipment. Its id never changes, and its row is kept after it is destroyed, for the ledger's history.
 */
@Entity
@Table(name = "equipment")
public class EquipmentEntity extends RealmRow {
    String base;

    @Nullable
    String quality;

    /** What a null {@code quality} stands for. Release 1.0.0 does not write it, and leaves it when it forges a piece. */
    @Nullable
    String lowestQuality;

    @Nullable
    String property;

    @Nullable
    String prefix;

    int prefixRoll;

    @Nullable
    String stat;

    int statRoll;
    int upgrade;
    boolean destroyed;

    protected EquipmentEntity() {}

    EquipmentEntity(Key key, Item item) {
        super(key);
        base = item.base();
        become(item);
    }

    Item item() {
        return new Item(
                base,
                quality,
                property,
                prefix == null ? null : new Item.Roll(prefix, prefixRoll),
                stat == null ? null : new Item.Roll(stat, statRoll),
                upgrade,
                lowestQuality);
    }

    /** For an import, which inserts its pieces in one statement. */
    List<@Nullable Object> columns() {
        return Arrays.asList(id, base, quality, lowestQuality, property, prefix, prefixRoll, stat, statRoll, upgrade);
    }

    void become(Item item) {
        quality = item.quality();
        lowestQuality = item.lowestQuality();
        property = item.property();
        prefix = item.prefix() == null ? null : item.prefix().key();
        prefixRoll = item.prefix() == null ? 0 : item.prefix().roll();
        stat = item.stat() == null ? null : item.stat().key();
        statRoll = item.stat() == null ? 0 : item.stat().roll();
        upgrade = item.upgrade();
    }
}
