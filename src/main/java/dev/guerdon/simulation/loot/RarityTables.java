package dev.guerdon.simulation.loot;

import dev.guerdon.rules.loot.Rarity;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Tables with a row for every rarity, lowest first. */
public final class RarityTables {
    private RarityTables() {}

    public static <V> Map<String, V> of(Function<Rarity, V> row) {
        Map<String, V> rows = new LinkedHashMap<>();
        for (Rarity rarity : Rarity.values()) {
            rows.put(rarity.key(), row.apply(rarity));
        }
        return rows;
    }
}
