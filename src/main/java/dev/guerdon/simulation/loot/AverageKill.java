package dev.guerdon.simulation.loot;

import dev.guerdon.contract.model.LootDifferences;
import dev.guerdon.simulation.AnswerNumbers;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an average kill gives, whether that was calculated or sampled. */
record AverageKill(
        double gold,
        @Nullable Map<String, Double> currencies,
        double allItems,
        @Nullable Double wanted,
        Map<String, Double> rarities,
        Map<String, Double> items) {
    LootDifferences minus(AverageKill other) {
        return new LootDifferences(
                        minus(gold, other.gold),
                        minus(allItems, other.allItems),
                        RarityTables.ofBoth(
                                rarities,
                                other.rarities,
                                rarity -> minus(
                                        rarities.getOrDefault(rarity, 0.0), other.rarities.getOrDefault(rarity, 0.0))),
                        AnswerNumbers.combine(items, other.items, 0.0, AverageKill::minus))
                .currencies(Currencies.combine(currencies, other.currencies, 0.0, AverageKill::minus))
                .wanted(wanted == null || other.wanted == null ? null : minus(wanted, other.wanted));
    }

    private static double minus(double one, double other) {
        return AnswerNumbers.tidy(one - other);
    }
}
