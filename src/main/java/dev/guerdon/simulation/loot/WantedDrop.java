package dev.guerdon.simulation.loot;

import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.Rarity;
import org.jspecify.annotations.Nullable;

/** A filter for the drops that a request asks about. A null field matches anything. */
record WantedDrop(
        @Nullable String base,
        Rarity minRarity,
        @Nullable Roll prefix,
        @Nullable Roll stat) {
    static final WantedDrop ANYTHING = new WantedDrop(null, Rarity.COMMON, null, null);

    record Roll(@Nullable String key, int minRoll) {}

    boolean matches(Item item, Rarity rarity) {
        return allows(item.base()) && allows(rarity) && allows(prefix, item.prefix()) && allows(stat, item.stat());
    }

    boolean allows(String itemBase) {
        return base == null || base.equals(itemBase);
    }

    boolean allows(Rarity rarity) {
        return rarity.compareTo(minRarity) >= 0;
    }

    static boolean allows(@Nullable Roll wanted, Item.@Nullable Roll rolled) {
        return wanted == null
                || (rolled != null
                        && rolled.roll() >= wanted.minRoll()
                        && (wanted.key() == null || wanted.key().equals(rolled.key())));
    }

    /** Part of a sample's fingerprint, so it must never change. */
    @Override
    public String toString() {
        return "Wanted[base=" + base + ", minRarity=" + minRarity + ", prefix=" + prefix + ", stat=" + stat + "]";
    }
}
