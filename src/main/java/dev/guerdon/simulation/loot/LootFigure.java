package dev.guerdon.simulation.loot;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names one of the amounts per kill that a comparison gives a difference for. A currency, a rarity and an item have a key. */
record LootFigure(Kind kind, String key) {
    enum Kind {
        GOLD,
        CURRENCY,
        ALL_ITEMS,
        WANTED,
        RARITY,
        ITEM
    }

    static final LootFigure GOLD = new LootFigure(Kind.GOLD, "");
    static final LootFigure ALL_ITEMS = new LootFigure(Kind.ALL_ITEMS, "");
    static final LootFigure WANTED = new LootFigure(Kind.WANTED, "");

    static LootFigure currency(String key) {
        return new LootFigure(Kind.CURRENCY, key);
    }

    static LootFigure rarity(String key) {
        return new LootFigure(Kind.RARITY, key);
    }

    static LootFigure item(String base) {
        return new LootFigure(Kind.ITEM, base);
    }

    /** Puts a value for every figure in one table. */
    static <V> Map<LootFigure, V> table(
            V gold,
            @Nullable Map<String, V> currencies,
            V allItems,
            V wanted,
            Map<String, V> rarities,
            Map<String, V> items) {
        Map<LootFigure, V> table = new HashMap<>(Map.of(GOLD, gold, ALL_ITEMS, allItems, WANTED, wanted));
        Currencies.orEmpty(currencies).forEach((key, value) -> table.put(currency(key), value));
        rarities.forEach((key, value) -> table.put(rarity(key), value));
        items.forEach((base, value) -> table.put(item(base), value));
        return table;
    }
}
