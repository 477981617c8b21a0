package dev.guerdon.simulation.loot;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.guerdon.contract.model.DropChance;
import dev.guerdon.contract.model.Estimate;
import dev.guerdon.contract.model.LootOdds;
import dev.guerdon.contract.model.LootSample;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.PityCounts;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Language;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.ruleset.TestRules;
import dev.guerdon.simulation.Sides;
import dev.guerdon.simulation.WorkAllowance;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PityOddsTest {
    private static final WantedDrop ITEM_A = new WantedDrop("a", null, null, null);

    /** The monster {@code m} has the table {@code t0}, and the items are a, b and c. */
    private static Ruleset ruleset(String tables) {
        return new Ruleset("pity@1", null, TestRules.of("""
                {loot: {items: {a: {name: {en: 'A'}}, b: {name: {en: 'B'}}, c: {name: {en: 'C'}}}, tables: {%s},
                  monsters: {m: {name: {en: 'M'}, table: 't0', minGold: 1, maxGold: 6, values: {level: 4}}}}}""", tables), false);
    }

    private static LootOdds odds(String entries, String moreTables, Quarry quarry) {
        return new ExactOdds(
                        ruleset("t0: {pick: 'each', entries: {" + entries + "}}" + moreTables),
                        new WorkAllowance(false))
                .of(quarry, ITEM_A);
    }

    private static LootOdds odds(String entries) {
        return odds(entries, "", Quarry.monster("m"));
    }

    private static Quarry boosted(int level, int dropPercent, int goldPercent) {
        return new Quarry(
                "m",
                false,
                new Circumstances(level, 1, Boost.of(null, new BigDecimal(goldPercent), new BigDecimal(dropPercent))));
    }

    @Test
    void killsCountFromAFreshCounterAndTheRestIsForTheLongRun() {
        DropChance chance = odds("e: {item: 'a', chance: '1/4', pity: {from: 2, add: '1/4'}}")
                .getWanted();

        // The tries miss with 3/4, 1/2 and 1/4, so a drop takes 1 + 3/4 + 3/8 + 3/32 tries.
        assertThat(chance.getChance()).isCloseTo(32.0 / 71, within(1e-11));
        assertThat(chance.getPerKill()).isEqualTo(chance.getChance());
        assertThat(List.of(
                        chance.getKillsFor50(), chance.getKillsFor90(), chance.getKillsFor99(), chance.getMostKills()))
                .containsExactly(2L, 3L, 4L, 4L);
    }

    @Test
    void aBoostMultipliesOnlyTheBaseChanceOfTheMonstersOwnTable() {
        String entries = "e: {item: 'a', chance: '1/10', pity: {add: '1/2'}}, f: {table: 't1', chance: '3/4'}";
        LootOdds odds =
                odds(entries, ", t1: {pick: 'each', entries: {e: {item: 'b', chance: '1/10'}}}", boosted(1, 200, 150));

        assertThat(odds.getWanted().getChance()).isCloseTo(1 / 1.3, within(1e-11));
        assertThat(odds.getItems().get("b").getChance()).isEqualTo(0.1);
        assertThat(odds.getGold()).isEqualTo((1 + 3 + 4 + 6 + 7 + 9) / 6.0);
    }

    @Test
    void anEntryScaledToNothingIsNotTriedButItsOtherTableIsDrawn() {
        String entries =
                "e: {item: 'a', chance: '1/2', scale: 'level - monster.level', pity: {certainAt: 2}, otherwise: 't1'}";
        LootOdds odds = odds(
                entries,
                ", t1: {pick: 'one', entries: {e: {item: 'b', weight: 1}, f: {item: 'c', weight: 1, scale: 'level'}}}",
                boosted(3, 100, 100));

        assertThat(odds.getItems()).containsOnlyKeys("b", "c");
        assertThat(odds.getItems().get("c").getChance()).isEqualTo(0.75);
    }

    @Test
    void aShareOfAGuaranteedDropHasNoWorstCase() {
        DropChance chance = odds(
                        "e: {table: 't1', chance: '1/1000000000000', pity: {certainAt: 10}}",
                        ", t1: {pick: 'one', entries: {e: {item: 'a', weight: 1}, f: {item: 'b', weight: 1}}}",
                        Quarry.monster("m"))
                .getWanted();

        assertThat(chance.getChance()).isCloseTo(0.05, within(1e-10));
        assertThat(chance.getMostKills()).isNull();
        assertThat(List.of(chance.getKillsFor90(), chance.getKillsFor99())).containsExactly(40L, 70L);
    }

    @Test
    void independentCountersAreSolvedApartAndDependentOnesUpToTheLimit() {
        String entry = "%s: {item: '%1$s', chance: '1/100', pity: {certainAt: %d}%s}";
        assertThat(odds(entry.formatted("a", 1000, "") + "," + entry.formatted("b", 1000, "") + ","
                                + entry.formatted("c", 1000, ""))
                        .getWanted()
                        .getMostKills())
                .isEqualTo(1000);
        assertThat(odds(entry.formatted("a", 100_000, "")).getWanted().getMostKills())
                .isEqualTo(100_000);

        String inner = ", t1: {pick: 'each', entries: {" + entry.formatted("b", 250, "") + "}}";
        assertThat(odds(entry.formatted("a", 400, ", otherwise: 't1'"), inner, Quarry.monster("m"))
                        .getWanted()
                        .getMostKills())
                .isEqualTo(400);
        assertThatThrownBy(() -> odds(entry.formatted("a", 401, ", otherwise: 't1'"), inner, Quarry.monster("m")))
                .isInstanceOfSatisfying(
                        Incalculable.class,
                        failure -> assertThat(Wording.in(Language.ENGLISH, failure.reason()))
                                .contains("t0/a, t1/b", "100,000"));
    }

    @Test
    void aCounterLongerThanABlockIsSampledWithoutBias() {
        Ruleset ruleset = ruleset(
                "t0: {pick: 'each', entries: {e: {item: 'a', chance: '1/1000000000', pity: {certainAt: 15000}}}}");
        LootSample sample = new KillSampler(Quarry.monster("m"), 5, null, ITEM_A)
                .sample(Sides.alone(ruleset), 0, 3_000_000, Sides.TWO_THREADS);

        assertThat(sample.getWanted().getTotal()).isBetween(170L, 230L);
        assertThat(sample.getDryStreak().getLongest()).isLessThan(15_000);
    }

    @Test
    void countersWithTooManyStatesAreSampledAfterAWarmUp() {
        Ruleset ruleset = ruleset("""
                t0: {pick: 'each', entries: {e: {item: 'a', chance: '1/1000000000', pity: {certainAt: 700}, otherwise: 't1'}}},
                t1: {pick: 'each', entries: {e: {item: 'b', chance: '1/100', pity: {certainAt: 700}}}}""");
        LootSample sample = new KillSampler(Quarry.monster("m"), 5, null, ITEM_A)
                .sample(Sides.alone(ruleset), 0, 700_000, Sides.TWO_THREADS);

        assertThat(sample.getWanted().getTotal()).isBetween(988L, 1012L);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void exactOddsAgreeWithSampledKillsOnGeneratedTables(int seed) {
        Random random = new Random(seed);
        String tables =
                IntStream.range(0, 4).mapToObj(number -> table(random, number)).collect(Collectors.joining(", "));
        Ruleset ruleset = ruleset(tables);
        Quarry quarry = boosted(1 + random.nextInt(6), 50 * random.nextInt(5), 35 * random.nextInt(6));
        LootOdds exact = new ExactOdds(ruleset, Sides.WITH_KEY).of(quarry, ITEM_A);
        LootSample sample =
                new KillSampler(quarry, seed, null, ITEM_A).sample(Sides.alone(ruleset), 0, 60_000, Sides.TWO_THREADS);

        assertNear(sample.getGold(), exact.getGold(), tables);
        assertNear(sample.getContested(), exact.getContestedShare() * exact.getAllItems(), tables);
        assertThat(exact.getItems().keySet()).containsAll(sample.getItems().keySet());
        sample.getItems()
                .forEach((item, estimate) ->
                        assertNear(estimate, exact.getItems().get(item).getPerKill(), tables));
        assertWaitsAgree(quarry.in(ruleset), exact.getWanted(), tables);
    }

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    /** Three times the 95% interval, since pity makes kills depend on each other. */
    private static void assertNear(Estimate sampled, double exact, String tables) {
        assertThat(sampled.getMean())
                .as(tables)
                .isCloseTo(exact, within(3 * (sampled.getHigh() - sampled.getMean()) + 1e-9));
    }

    private static void assertWaitsAgree(Encounter encounter, DropChance exact, String tables) {
        int[] kill = {0};
        Predicate<PityCounts> drops = counts ->
                encounter
                        .spoils(new KillLuck(SeededLuck.seedOfRun(1, kill[0]++), SeededLuck::new), counts)
                        .drops()
                        .stream()
                        .anyMatch(drop -> drop.item().base().equals("a"));
        PityCounts veteran = PityCounts.fresh();
        assertThat(IntStream.range(0, 20_000)
                                .filter(number -> drops.test(veteran))
                                .count()
                        / 20_000.0)
                .as(tables)
                .isCloseTo(exact.getChance(), within(0.02));
        if (exact.getChance() > 0.05) {
            long[] waits = LongStream.generate(() -> {
                        PityCounts fresh = PityCounts.fresh();
                        return LongStream.iterate(1, tries -> tries + 1)
                                .filter(tries -> drops.test(fresh))
                                .findFirst()
                                .orElseThrow();
                    })
                    .limit(2000)
                    .sorted()
                    .toArray();
            assertThat(exact.getKillsFor50()).as(tables).isBetween(waits[900], waits[1100]);
            assertThat(exact.getKillsFor90()).as(tables).isBetween(waits[1740], waits[1860]);
            assertThat(waits[1999])
                    .as(tables)
                    .isLessThanOrEqualTo(requireNonNullElse(exact.getMostKills(), Long.MAX_VALUE));
        }
    }

    /** A table names only later ones, so there is no cycle. */
    private static String table(Random random, int number) {
        boolean picksOne = number > 0 && random.nextInt(3) == 0;
        String entries = IntStream.range(0, 1 + random.nextInt(3))
                .mapToObj(entry -> "e" + entry + ": {" + entry(random, number, picksOne) + "}")
                .collect(Collectors.joining(", "));
        return "t%d: {pick: '%s', entries: {%s}}".formatted(number, picksOne ? "one" : "each", entries);
    }

    private static String entry(Random random, int table, boolean picksOne) {
        Supplier<String> later = () -> "'t" + (table + 1 + random.nextInt(3 - table)) + "'";
        int min = random.nextInt(3);
        List<String> fields = new ArrayList<>(List.of(
                table < 3 && random.nextBoolean()
                        ? "table: " + later.get()
                        : "item: '" + "abc".charAt(random.nextInt(3)) + "'",
                picksOne ? "weight: " + (1 + random.nextInt(5)) : "chance: '1/" + (1 + random.nextInt(9)) + "'",
                "min: " + min,
                "max: " + Math.max(1, min + random.nextInt(2)),
                "guaranteed: " + (random.nextInt(5) == 0)));
        if (random.nextInt(3) == 0) {
            fields.add("scale: '"
                    + List.of("level / monster.level", "level > 3", "sqrt(level) / 2")
                            .get(random.nextInt(3)) + "'");
        }
        if (!picksOne && random.nextInt(3) > 0) {
            fields.add("pity: {%s, counter: 'c%d'}"
                    .formatted(
                            random.nextBoolean()
                                    ? "certainAt: " + (1 + random.nextInt(8))
                                    : "from: " + (1 + random.nextInt(3)) + ", add: '1/5'",
                            random.nextInt(3)));
        }
        if (!picksOne && table < 3 && random.nextBoolean()) {
            fields.add("otherwise: " + later.get());
        }
        return String.join(", ", fields);
    }

    @Test
    void countersThatGoRoundNearlyInStepAreSolved() {
        DropChance chance = odds(
                        "x: {table: 't1', chance: '1/1'}, y: {table: 't1', chance: '1/1'}",
                        ", t1: {pick: 'each', entries: {e: {item: 'a', chance: '1/1000000000', pity: {certainAt: 4}}}}",
                        Quarry.monster("m"))
                .getWanted();
        assertThat(chance.getPerKill()).isCloseTo(0.5 * (1 + 1.5e-9), within(1e-11));
    }
}
