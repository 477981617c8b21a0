package dev.guerdon.simulation.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.guerdon.contract.model.DropChance;
import dev.guerdon.contract.model.Estimate;
import dev.guerdon.contract.model.LootOdds;
import dev.guerdon.contract.model.LootSample;
import dev.guerdon.contract.model.LootSource;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.Rarity;
import dev.guerdon.rules.values.Luck;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.ruleset.TestRules;
import dev.guerdon.simulation.Estimates;
import dev.guerdon.simulation.Sides;
import dev.guerdon.testing.Fit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExactOddsTest {
    private static final String MONSTER =
            "{loot: {monsters: {m: {name: {en: 'M', fr: 'M'}, tier: %d, minGold: 3, maxGold: 10, table: 't0'}}, tables: {%s}}}";
    private static final List<String> ITEMS =
            List.of("tusk", "ironOre", "starStone", "longSword", "ironHelm", "silverRing", "emberBrand", "kingsOath");

    private static LootOdds odds(String tables, WantedDrop wanted) {
        return new ExactOdds(Sides.draft(MONSTER, 10, tables), Sides.WITH_KEY).of(Quarry.monster("m"), wanted);
    }

    @Test
    void nestedTablesMultiplyAndAChanceIsNotAMean() {
        LootOdds odds = odds("""
                t0: {pick: 'each', entries: {a: {table: 't1', chancePercent: 50, min: 1, max: 2}, b: {item: 'tusk', chancePercent: 10, min: 0, max: 3}}},
                t1: {pick: 'one', entries: {a: {item: 'tusk', weight: 1}, b: {item: 'ironOre', weight: 1, guaranteed: true}, none: {weight: 2}}}""", null);

        assertThat(odds.getGold()).isEqualTo(6.5);
        // 0.5 x 1.5 x 0.25 from the inner table, and 0.1 x 1.5.
        assertThat(odds.getItems().get("tusk").getPerKill()).isEqualTo(0.3375);
        // 0.5 x (0.25 + 0.4375) / 2 = 0.171875, or else 0.1 x 0.75.
        assertThat(odds.getItems().get("tusk").getChance()).isEqualTo(0.233984375);
        assertThat(odds.getRarities()).containsEntry("common", 0.525).containsEntry("legendary", 0.0);
        assertThat(odds.getContestedShare()).isCloseTo(0.1875 / 0.525, within(1e-11));
    }

    @ParameterizedTest
    @CsvSource({
        "100, 1, 1, 1",
        "50, 1, 4, 7",
        "90, 1, 1, 2",
        "1, 69, 230, 459",
        "0.000001, 69314718, 230258509, 460517017"
    })
    void theKillsNeededAreTheFirstToReachEachChance(String percent, long half, long ninety, long ninetyNine) {
        DropChance tusk = odds("t0: {pick: 'each', entries: {a: {item: 'tusk', chancePercent: " + percent + "}}}", null)
                .getItems()
                .get("tusk");

        assertThat(List.of(tusk.getKillsFor50(), tusk.getKillsFor90(), tusk.getKillsFor99()))
                .containsExactly(half, ninety, ninetyNine);
    }

    @Test
    void aTinyChanceKeepsItsDigitsAndWhatNeverDropsNeedsNoKills() {
        String tables = IntStream.range(0, 4)
                .mapToObj(n -> "t%d: {pick: 'each', entries: {a: {%s, chancePercent: 0.000001}}}"
                        .formatted(n, n < 3 ? "table: 't" + (n + 1) + "'" : "item: 'tusk'"))
                .collect(Collectors.joining(","));
        LootOdds odds = odds(tables, new WantedDrop("longSword", null, null, null));

        assertThat(odds.getItems().get("tusk")).isEqualTo(new DropChance(1e-32, 1e-32));
        assertThat(odds.getWanted()).isEqualTo(new DropChance(0.0, 0.0));
    }

    @Test
    void sourcesAreEveryMonsterThatDropsItBestFirst() {
        ExactOdds odds = new ExactOdds(Sides.draft("{}"), Sides.WITH_KEY);
        List<LootSource> sources = odds.sources(new WantedDrop("longSword", null, null, null), Circumstances.PLAIN);

        assertThat(sources)
                .hasSizeGreaterThan(3)
                .isSortedAccordingTo(
                        Comparator.comparing(source -> -source.getOdds().getChance()));
        for (String monster : TestRules.loot("{}").rules().monsters().keySet()) {
            assertThat(sources.stream()
                            .filter(source -> source.getMonster().equals(monster))
                            .map(LootSource::getOdds)
                            .findAny()
                            .orElse(null))
                    .isEqualTo(odds.of(Quarry.monster(monster), null).getItems().get("longSword"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void exactOddsAgreeWithSampledOnesOnGeneratedTables(int seed) {
        Random random = new Random(seed * 7919L);
        Ruleset ruleset = Sides.draft(
                MONSTER,
                1 + random.nextInt(10),
                IntStream.range(0, 5).mapToObj(table -> table(table, random)).collect(Collectors.joining(",")));
        WantedDrop wanted = List.of(
                        new WantedDrop(null, "rareMagic", null, null),
                        new WantedDrop("longSword", "magic", new WantedDrop.Roll("poison", 3), null),
                        new WantedDrop(null, null, new WantedDrop.Roll(null, 4), new WantedDrop.Roll("hit", 1)),
                        new WantedDrop("tusk", null, null, null))
                .get(seed % 4);
        int kills = seed == 1 ? 1_000_000 : 100_000;

        LootOdds exact = new ExactOdds(ruleset, Sides.WITH_KEY).of(Quarry.monster("m"), wanted);
        LootSample sample = new KillSampler(Quarry.monster("m"), seed, null, wanted)
                .sample(Sides.alone(ruleset), 0, kills, Sides.TWO_THREADS);

        assertAgrees(sample.getGold(), exact.getGold(), kills);
        assertAgrees(sample.getAllItems(), exact.getAllItems(), kills);
        assertAgrees(sample.getContested(), exact.getAllItems() * exact.getContestedShare(), kills);
        assertAgrees(sample.getWanted(), exact.getWanted().getPerKill(), kills);
        exact.getRarities()
                .forEach((rarity, units) ->
                        assertAgrees(sample.getRarityEstimates().get(rarity), units, kills));
        assertThat(exact.getItems().keySet())
                .isNotEmpty()
                .containsAll(sample.getItems().keySet());
        exact.getItems()
                .forEach((item, odds) -> assertAgrees(
                        sample.getItems().getOrDefault(item, Estimates.ofOne(0)), odds.getPerKill(), kills));
        assertSharesAgree(sample.getPrefixes(), exact.getPrefixes());
        assertSharesAgree(sample.getStatRolls(), exact.getStatRolls());
        assertSharesAgree(sample.getPrefixRolls(), exact.getPrefixRolls());

        Luck luck = new SeededLuck(seed, 9);
        Fit.assertFits(
                Stream.generate(() -> TestRules.drops(ruleset.dropTables(), "m", luck).stream()
                                .anyMatch(drop -> wanted.matches(
                                        drop.item(),
                                        Rarity.of(ruleset.loot(), drop.item()),
                                        wanted.lowestRank(ruleset.loot()))))
                        .limit(50_000),
                Map.of(
                        true,
                        exact.getWanted().getChance(),
                        false,
                        1 - exact.getWanted().getChance()));
    }

    /** A table only names those after it, so there is no cycle. */
    private static String table(int number, Random random) {
        boolean picksOne = random.nextBoolean();
        String entries = IntStream.range(0, 3)
                .mapToObj(entry -> "e%d: {%s, %s: %d.5, min: %d, max: 2, guaranteed: %s}"
                        .formatted(
                                entry,
                                number < 4 && entry > 0 && random.nextBoolean()
                                        ? "table: 't" + random.nextInt(number + 1, 5) + "'"
                                        : "item: '" + ITEMS.get(random.nextInt(ITEMS.size())) + "'",
                                picksOne ? "weight" : "chancePercent",
                                random.nextInt(5, 99),
                                random.nextInt(3),
                                random.nextInt(5) == 0))
                .collect(Collectors.joining(","));
        return "t%d: {pick: '%s', entries: {%s}}".formatted(number, picksOne ? "one" : "each", entries);
    }

    /** Within four and a half standard errors. */
    private static void assertAgrees(Estimate sampled, double exact, int kills) {
        double variance = Double.parseDouble(sampled.getSumOfSquares()) / kills - sampled.getMean() * sampled.getMean();
        assertThat(sampled.getMean())
                .isCloseTo(
                        exact,
                        within(4.5 * Math.sqrt(Math.max(variance, sampled.getTotal() < 20 ? exact : 0) / kills)
                                + 1e-9));
    }

    private static void assertSharesAgree(Map<String, Long> counted, Map<String, Double> exact) {
        double pieces = counted.values().stream().mapToLong(Long::longValue).sum();
        double expected =
                exact.values().stream().mapToDouble(Double::doubleValue).sum();
        assertThat(exact.keySet()).containsAll(counted.keySet());
        exact.forEach((key, units) -> assertThat((double) counted.getOrDefault(key, 0L))
                .as(key)
                .isCloseTo(pieces * units / expected, within(4.5 * Math.sqrt(pieces * units / expected) + 1)));
    }
}
