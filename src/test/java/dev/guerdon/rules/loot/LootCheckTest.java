package dev.guerdon.rules.loot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Language;
import dev.guerdon.ruleset.TestRules;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LootCheckTest {
    private static List<String> faults(String loot) {
        try {
            TestRules.loot(loot);
            return List.of();
        } catch (Refusal refusal) {
            return refusal.problem(Language.ENGLISH).getErrors().stream()
                    .map(error -> error.getPointer().replace("/overrides/loot", ""))
                    .toList();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{tables: {ores: {entries: {loop: {table: 'goblin', weight: 1}}}}}|/tables/goblin/entries/ores/table",
                "{tables: {slime: {entries: {part: {item: 'spoon'}}}}}|/tables/slime/entries/part/item",
                "{tables: {slime: {entries: {gear: {table: 'spoons'}}}}}|/tables/slime/entries/gear/table",
                "{tables: {slime: {entries: {part: {chancePercent: 100.5}}}}}|/tables/slime/entries/part/chancePercent",
                "{tables: {slime: {entries: {part: {chancePercent: 0}}}}}|/tables/slime/entries/part/chancePercent",
                "{tables: {slime: {entries: {part: {chancePercent: 0.0000001}}}}}|/tables/slime/entries/part/chancePercent",
                "{tables: {slime: {entries: {part: {min: 0}}}}}|/tables/slime/entries/part/max",
                "{tables: {slime: {entries: {part: {weight: 1}}}}}|/tables/slime/entries/part/weight",
                "{tables: {ores: {entries: {ironOre: {weight: 0}}}}}|/tables/ores/entries/ironOre/weight",
                "{tables: {none: {pick: 'one', entries: {a: {weight: 1}}}, slime: {entries: {gear: {table: 'none'}}}}}|/tables/slime/entries/gear/table",
                "{tables: {slime: {entries: {gear: {max: 1001}}}}}|/tables/slime",
                "{pools: {ring: {stats: {hit: 0}}}}|/pools/ring/stats/hit",
                "{tiers: {'1': {highestRoll: 14}}}|/tiers/1/highestRoll",
                "{monsters: {slime: {tier: 11}}}|/monsters/slime/tier",
                "{monsters: {slime: {minGold: 99}}}|/monsters/slime/maxGold",
                "{items: {'a~b': {name: {en: 'x', fr: 'x'}, type: 'ore'}}}|/items/a~0b",
                "{qualities: {flawless: {forge: null}}}|/qualities/flawless/forge",
                "{prefixes: {sharp: {threshold: 3}}}|/prefixes/sharp/damage",
                "{shardsByRoll: [1, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}|/enchantCostByRoll/0"
            })
    void aFaultIsRefusedAtItsPlace(String loot, String pointer) {
        assertThat(faults(loot)).containsExactly(pointer);
    }

    @Test
    void faultsOfShapeAndOfMeaningAreListedTogether() {
        assertThat(
                        faults(
                                "{bagSlot: 1, rollWeights: [], tables: {slime: {entries: {part: {chancePercent: 101}, gear: {table: 'slime'}}}}}"))
                .contains(
                        "/bagSlot",
                        "/rollWeights",
                        "/tables/slime/entries/part/chancePercent",
                        "/tables/slime/entries/gear/table");
    }

    @Test
    void aChainOfTablesIsBoundedWhicheverEndIsCheckedFirst() {
        IntFunction<String> chain = length -> IntStream.range(0, length)
                .mapToObj(i -> "t%d: {pick: 'one', entries: {e: {weight: 1, %s}}}"
                        .formatted(i, i == 0 ? "item: 'tusk'" : "table: 't" + (i - 1) + "'"))
                .collect(Collectors.joining(", ", "{tables: {", "}}"));
        assertThat(faults(chain.apply(16))).isEmpty();
        assertThat(faults(chain.apply(17))).isNotEmpty();
        assertThat(faults(chain.apply(5000))).isNotEmpty();
    }
}
