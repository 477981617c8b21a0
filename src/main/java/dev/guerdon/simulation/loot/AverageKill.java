package dev.guerdon.simulation.loot;

import dev.guerdon.contract.model.LootDifferences;
import dev.guerdon.simulation.AnswerNumbers;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an average kill gives, whether that was calculated or sampled. */
record AverageKill(
        double gold,
        double allItems,
        @Nullable Double wanted,
        Map<String, Double> rarities,
        Map<String, Double> items) {
    LootDifferences minus(AverageKill other) {
        return new LootDifferences(
                        minus(gold, other.gold),
                        minus(allItems, other.allItems),
                        RarityTables.of(rarity -> minus(
                                rarities.getOrDefault(rarity.key(), 0.0),
                                other.rarities.getOrDefault(rarity.key(), 0.0))),
                        AnswerNumbers.combine(items, other.items, 0.0, AverageKill::minus))
                .wanted(wanted == null || other.wanted == null ? null : minus(wanted, other.wanted));
    }

    private static double minus(double one, double other) {
        return AnswerNumbers.tidy(one - other);
    }
}
