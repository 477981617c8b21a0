package dev.guerdon.simulation.loot;

import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Rarity;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Tables with a row for every rarity, lowest first. */
public final class RarityTables {
    private RarityTables() {}

    public static <V> Map<String, V> of(LootRules rules, Function<String, V> row) {
        return of(rules.raritiesByRank().stream().map(Rarity::key), row);
    }

    /** For joining or comparing two such tables: the rows of the first, and then those that only the other has. */
    public static <V> Map<String, V> ofBoth(Map<String, ?> one, Map<String, ?> other, Function<String, V> row) {
        return of(
                Stream.of(
                                one.keySet().stream(),
                                other.keySet().stream(),
                                Rarity.BUILT_IN.stream().map(Rarity::key))
                        .flatMap(keys -> keys),
                row);
    }

    private static <V> Map<String, V> of(Stream<String> keys, Function<String, V> row) {
        Map<String, V> rows = new LinkedHashMap<>();
        keys.forEach(key -> rows.computeIfAbsent(key, row));
        return rows;
    }
}
