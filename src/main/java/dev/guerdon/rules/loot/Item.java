package dev.guerdon.rules.loot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An item's description.
 *
 * @param quality null for a piece that was made at the lowest quality, which is left out of its name
 * @param lowestQuality the key of that quality, once the piece is stored, since later rules may have another lowest. It
 *     is null whenever {@code quality} is not, so that identical items are equal records
 */
public record Item(
        String base,
        @Nullable String quality,
        @Nullable String property,
        @Nullable Roll prefix,
        @Nullable Roll stat,
        int upgrade,
        @Nullable String lowestQuality) {
    /** Separates the base from the rest in the id of a piece of equipment, so a base's key must not contain it. */
    public static final char ID_MARK = '~';

    /** The lowest quality of a piece that was made under rules with no qualities. */
    public static final String NO_QUALITY = "";

    public record Roll(String key, int roll) {}

    public Item {
        lowestQuality = quality == null ? lowestQuality : null;
    }

    /** An item that has not been stored. */
    public Item(
            String base,
            @Nullable String quality,
            @Nullable String property,
            @Nullable Roll prefix,
            @Nullable Roll stat,
            int upgrade) {
        this(base, quality, property, prefix, stat, upgrade, null);
    }

    public static Item plain(String base) {
        return new Item(base, null, null, null, null, 0);
    }

    public Item withBase(String key) {
        return new Item(key, quality, property, prefix, stat, upgrade, lowestQuality);
    }

    public Item withUpgrade(int level) {
        return new Item(base, quality, property, prefix, stat, level, lowestQuality);
    }

    public Item withLowestQuality(String key) {
        return new Item(base, quality, property, prefix, stat, upgrade, key);
    }

    Item withRolls(@Nullable Roll newPrefix, @Nullable Roll newStat) {
        return new Item(base, quality, property, newPrefix, newStat, upgrade, lowestQuality);
    }

    public Item forged(@Nullable String newQuality, @Nullable String newProperty) {
        return new Item(base, newQuality, newProperty, prefix, stat, upgrade, lowestQuality);
    }

    /** Null if the item does not say which quality it has. */
    public @Nullable String knownQuality() {
        return quality != null ? quality : lowestQuality;
    }

    /** The rows of the loot section that this item refers to, each as a pair of table name and key. */
    public List<List<String>> rows() {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("items", base)));
        Optional.ofNullable(knownQuality())
                .filter(key -> !key.equals(NO_QUALITY))
                .ifPresent(key -> rows.add(List.of("qualities", key)));
        Optional.ofNullable(property).ifPresent(key -> rows.add(List.of("properties", key)));
        Optional.ofNullable(prefix).ifPresent(roll -> rows.add(List.of("prefixes", roll.key())));
        Optional.ofNullable(stat).ifPresent(roll -> rows.add(List.of("stats", roll.key())));
        return rows;
    }
}
