package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.platform.SeededLuck;
import dev.guerdon.ruleset.TestRules;
import dev.guerdon.testing.Fit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DropTablesTest {
    private static final DropTables DEFAULT = TestRules.loot("{}");

    private static Stream<List<Drop>> kills(DropTables tables, String monster, int count) {
        return IntStream.range(0, count).mapToObj(kill -> TestRules.drops(tables, monster, new SeededLuck(2026, kill)));
    }

    private static List<Item> equipment(String base, int tier) {
        DropTables tables = TestRules.loot(
                "{monsters: {slime: {tier: %d, table: 't'}}, tables: {t: {pick: 'one', entries: {e: {item: '%s', weight: 1}}}}}",
                tier, base);
        return kills(tables, "slime", 200_000).map(drops -> drops.get(0).item()).toList();
    }

    @Test
    void aMillionKillsThroughNestedTablesMatchTheExactOdds() {
        DropTables tables = TestRules.loot("""
                {monsters: {slime: {table: 'top'}}, tables: {
                  top: {pick: 'each', entries: {a: {item: 'tusk', chancePercent: 0.05}, b: {table: 'middle', chancePercent: 40}}},
                  middle: {pick: 'one', entries: {nothing: {weight: 5}, a: {item: 'oldBone', weight: 3, min: 2, max: 3}, b: {table: 'bottom', weight: 2}}},
                  bottom: {pick: 'one', entries: {a: {item: 'ironOre', weight: 99.5}, b: {item: 'mithrilOre', weight: 0.5}}}}}""");
        List<List<Drop>> kills = kills(tables, "slime", 1_000_000).toList();
        Fit.assertFits(
                kills.stream()
                        .map(drops -> drops.stream()
                                .anyMatch(drop -> drop.item().base().equals("tusk"))),
                Map.of(true, 0.05, false, 99.95));
        Fit.assertFits(
                kills.stream()
                        .map(drops -> drops.stream()
                                .filter(drop -> !drop.item().base().equals("tusk"))
                                .map(drop -> drop.quantity() + " " + drop.item().base())
                                .collect(Collectors.joining())),
                Map.of(
                        "",
                        0.6 + 0.4 * 0.5,
                        "2 oldBone",
                        0.4 * 0.15,
                        "3 oldBone",
                        0.4 * 0.15,
                        "1 ironOre",
                        0.4 * 0.2 * 0.995,
                        "1 mithrilOre",
                        0.4 * 0.2 * 0.005));
    }

    @Test
    void weaponsDropCommonWithAPrefixAndAStatFromTheirPool() {
        List<Item> swords = equipment("longSword", 1);
        assertThat(swords)
                .allMatch(sword -> sword.quality() == null && sword.property() == null && sword.upgrade() == 0);
        Fit.assertFits(
                swords.stream().map(sword -> sword.prefix().key()),
                Map.of(
                        "agile",
                        20,
                        "righteous",
                        20,
                        "poison",
                        16,
                        "sharp",
                        16,
                        "critical",
                        15,
                        "sturdy",
                        7,
                        "light",
                        3,
                        "ancient",
                        3));
        Fit.assertFits(
                swords.stream().map(sword -> sword.stat().key()),
                Map.of("hit", 50, "consecutiveDamage", 35, "goldBonus", 10, "xpBonus", 5));
        Fit.assertFits(swords.stream().map(sword -> sword.stat().roll()), Map.of(1, 9999, 2, 7400, 3, 5000, 4, 3000));
    }

    @Test
    void theLowestRollOfEveryBandIsItsCommonest() {
        List<Item> helms = equipment("ironHelm", 10);
        Fit.assertFits(
                helms.stream().map(helm -> helm.prefix().roll()),
                Map.of(6, 9999, 7, 7400, 8, 5000, 9, 3000, 10, 2000, 11, 1000, 12, 500, 13, 400));
        Fit.assertFits(
                helms.stream().map(helm -> helm.prefix().key()),
                Map.of("sturdy", 60, "light", 30, "manaConverting", 5.5, "criticalChance", 4.5));
        Fit.assertFits(
                helms.stream().map(helm -> helm.stat().key()),
                Map.of(
                        "poisonResistance",
                        30,
                        "magicResistance",
                        19,
                        "spRecovery",
                        15,
                        "defence",
                        10,
                        "hpRecovery",
                        10,
                        "mpRecovery",
                        10,
                        "physicalAbsorption",
                        4,
                        "magicAbsorption",
                        2));
    }

    @Test
    void goldIsEvenOverItsRange() {
        Monster slime = TestRules.loot("{monsters: {slime: {minGold: 3, maxGold: 5}}}")
                .rules()
                .monsters()
                .get("slime");
        Fit.assertFits(
                IntStream.range(0, 30_000).mapToObj(kill -> DropTables.gold(slime, new SeededLuck(1, kill))),
                Map.of(3L, 1, 4L, 1, 5L, 1));
    }

    @Test
    void theOrderInWhichATableIsWrittenChangesNoDraw() {
        String table = "{monsters: {slime: {table: 't'}}, tables: {t: {pick: 'one', entries: {%s, %s}}}}";
        String a = "a: {item: 'tusk', weight: 1}";
        String b = "b: {item: 'dagger', weight: 2}";
        assertThat(kills(TestRules.loot(table, a, b), "slime", 100).toList())
                .isEqualTo(kills(TestRules.loot(table, b, a), "slime", 100).toList());
    }

    @Test
    void theDefaultRulesetIsPlayable() {
        LootRules rules = DEFAULT.rules();
        assertThat(rules.monsters()).hasSizeGreaterThanOrEqualTo(20);
        assertThat(rules.monsters().values().stream().map(Monster::tier).distinct())
                .hasSize(10);
        assertThat(rules.items()).hasSizeGreaterThanOrEqualTo(50);
        assertThat(rules.items().values().stream().map(LootRules.Base::type).distinct())
                .containsExactlyInAnyOrderElementsOf(rules.types().keySet());
        Set<String> dropped = rules.monsters().keySet().stream()
                .flatMap(monster -> kills(DEFAULT, monster, 20_000))
                .flatMap(List::stream)
                .map(drop -> drop.item().base())
                .collect(Collectors.toSet());
        assertThat(dropped).isEqualTo(rules.items().keySet());
        assertThat(dropped.stream()
                        .flatMap(base ->
                                requireNonNullElse(rules.items().get(base).salvage(), Map.<String, Long>of())
                                        .keySet()
                                        .stream()))
                .containsAll(rules.materials().keySet());
    }
}
