package dev.guerdon.loot.rules;

import static java.util.Objects.requireNonNull;

import dev.guerdon.platform.values.Luck;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Equipment drops at the lowest quality, with a prefix and a stat rolled inside its monster's tier's band. */
final class EquipmentRolls {
    private record Pool(Weighted<String> prefixes, Weighted<String> stats) {}

    private final LootRules rules;
    private final Map<String, Pool> pools = new HashMap<>();
    private final Map<Integer, Weighted<Integer>> bands = new HashMap<>();

    EquipmentRolls(LootRules rules) {
        this.rules = rules;
        rules.pools()
                .forEach((key, pool) -> pools.put(key, new Pool(weighted(pool.prefixes()), weighted(pool.stats()))));
        rules.tiers()
                .forEach((key, tier) -> bands.put(
                        Integer.valueOf(key),
                        new Weighted<>(
                                IntStream.rangeClosed(tier.lowestRoll(), tier.highestRoll())
                                        .boxed()
                                        .toList(),
                                roll -> BigDecimal.valueOf(rules.rollWeights().get(roll - tier.lowestRoll())))));
    }

    private static Weighted<String> weighted(SortedMap<String, BigDecimal> weights) {
        return new Weighted<>(List.copyOf(weights.keySet()), key -> LootRules.row(weights, key));
    }

    Item roll(String base, String poolKey, int tier, Luck luck) {
        Pool pool = LootRules.row(pools, poolKey);
        Weighted<Integer> band = requireNonNull(bands.get(tier));
        return new Item(
                base,
                null,
                null,
                roll(pool.prefixes(), rules.prefixes(), band, luck),
                roll(pool.stats(), rules.stats(), band, luck),
                0);
    }

    private static Item.@Nullable Roll roll(
            Weighted<String> keys, Map<String, LootRules.Attribute> table, Weighted<Integer> band, Luck luck) {
        if (keys.isEmpty()) {
            return null;
        }
        String key = keys.draw(luck);
        // Drawn even when it is ignored, so that two rulesets compared on one seed stay in step.
        int roll = band.draw(luck);
        return new Item.Roll(key, LootRules.row(table, key).ignoresRoll() ? 1 : roll);
    }
}
