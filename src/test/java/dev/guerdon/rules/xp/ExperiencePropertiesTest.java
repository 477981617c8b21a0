package dev.guerdon.rules.xp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.platform.contract.Contract;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.xp.Scenario.Actor;
import dev.guerdon.rules.xp.Scenario.Living;
import dev.guerdon.simulation.xp.BoughtActionPoints;
import dev.guerdon.simulation.xp.LevelGaps;
import dev.guerdon.simulation.xp.Range;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class ExperiencePropertiesTest {
    private static final long LARGEST_EXACT_IN_JAVASCRIPT = (1L << 53) - 1;
    private static final int MAX_LEVEL = Contract.shape("Level").maximum();
    private static final int MAX_POINTS = Contract.shape("ActionPoints").maximum();
    private static final int MAX_AMOUNT = Contract.shape("XpAmount").maximum();
    private static final int MAX_PERCENT = Contract.shape("XpPercent").maximum();

    record Case(XpRules rules, Scenario scenario) {}

    /** Small values, where rounding and the floor matter, and the contract's bounds, where overflow would. */
    private static int pick(Random random, int lowest, int highest) {
        return switch (random.nextInt(5)) {
            case 0 -> lowest;
            case 1 -> highest;
            case 2 -> random.nextInt(lowest, highest + 1);
            default -> random.nextInt(lowest, Math.min(highest, 20) + 1);
        };
    }

    private static XpRules rules(Random random) {
        Supplier<Integer> amount = () -> pick(random, 0, MAX_AMOUNT);
        Supplier<Integer> percent = () -> pick(random, 0, MAX_PERCENT);
        Supplier<XpRules.Source> source = () -> new XpRules.Source(amount.get(), amount.get(), random.nextInt(8) > 0);
        SortedMap<String, XpRules.Race> races = new TreeMap<>();
        List.of("a", "b").forEach(key -> races.put(key, new XpRules.Race(pick(random, 0, MAX_POINTS), percent.get())));
        return new XpRules(
                pick(random, 0, MAX_POINTS),
                amount.get(),
                pick(random, 1, MAX_AMOUNT),
                amount.get(),
                amount.get(),
                amount.get(),
                amount.get(),
                percent.get(),
                percent.get(),
                percent.get(),
                pick(random, 0, 100),
                new XpRules.Sources(
                        source.get(), source.get(), source.get(), new XpRules.Source(amount.get(), 0, false)),
                races,
                new TreeMap<>(Map.of("a", new XpRules.Camp("a"), "b", new XpRules.Camp("b"))));
    }

    private static Scenario scenario(Random random) {
        Supplier<String> key = () -> random.nextBoolean() ? "a" : "b";
        Supplier<String> keyOrNone = () -> random.nextInt(3) == 0 ? null : key.get();
        Action action = List.of(Action.ATTACK, Action.ATTACK, Action.ATTACK, Action.HEAL, Action.SPRINT, Action.TURN)
                .get(random.nextInt(6));
        int fate = action == Action.ATTACK ? random.nextInt(4) : 0;
        long coins = random.nextBoolean() ? LARGEST_EXACT_IN_JAVASCRIPT : random.nextInt(1000);
        Living target = new Living(pick(random, 1, MAX_LEVEL), key.get(), keyOrNone.get(), coins, fate == 1, fate == 2);
        return new Scenario(
                action,
                keyOrNone.get(),
                new Actor(pick(random, 1, MAX_LEVEL), key.get(), keyOrNone.get(), pick(random, 0, MAX_POINTS)),
                action == Action.ATTACK || action == Action.HEAL ? target : null);
    }

    @Provide
    Arbitrary<Case> cases() {
        return Arbitraries.randomValue(random -> new Case(rules(random), scenario(random)));
    }

    @Property(seed = "1", tries = 2000)
    void aBoughtActionPointNeverLowersTheGainPerCycle(
            @ForAll("cases") Case given, @ForAll @IntRange(max = 999) int points) {
        Scenario scenario = given.scenario();
        long gap = scenario.target() instanceof Living target
                ? target.level() - scenario.actor().level()
                : 0;
        Assume.that(given.rules().source(scenario.action()).actor() + gap >= 0);
        List<BoughtActionPoints.Point> curve =
                BoughtActionPoints.curve(given.rules(), scenario, new Range(points, points + 1, 1));
        Fraction before = curve.get(0).unroundedPerCycle();
        Fraction after = curve.get(1).unroundedPerCycle();
        assertThat(after.numerator().multiply(before.denominator()))
                .isGreaterThanOrEqualTo(before.numerator().multiply(after.denominator()));
    }

    @Property(seed = "2", tries = 200)
    void aGridCellEqualsTheSingleSimulation(@ForAll("cases") Case given) {
        Scenario scenario = given.scenario();
        Assume.that(scenario.target() != null);
        Living target = (Living) scenario.target();
        Actor actor = scenario.actor();
        List<LevelGaps.Row> grid = LevelGaps.grid(
                given.rules(),
                scenario,
                Range.around(actor.level(), 1, MAX_LEVEL),
                Range.around(target.level(), 1, MAX_LEVEL));
        for (LevelGaps.Row row : grid) {
            for (LevelGaps.Cell cell : row.cells()) {
                Outcome single = Experience.of(
                        given.rules(),
                        new Scenario(
                                scenario.action(),
                                scenario.plane(),
                                new Actor(row.actorLevel(), actor.race(), actor.camp(), actor.maxActionPoints()),
                                new Living(
                                        cell.targetLevel(),
                                        target.race(),
                                        target.camp(),
                                        target.coins(),
                                        target.dodged(),
                                        target.dies())));
                assertThat(cell)
                        .isEqualTo(new LevelGaps.Cell(
                                cell.targetLevel(),
                                new LevelGaps.Side(
                                        single.actor().amount(), single.actor().floored()),
                                new LevelGaps.Side(
                                        single.target().amount(),
                                        single.target().floored()),
                                row.actorLevel() == actor.level() && cell.targetLevel() == target.level()));
            }
        }
        assertThat(grid.stream().flatMap(row -> row.cells().stream()).filter(LevelGaps.Cell::current))
                .hasSize(1);
    }

    @Property(seed = "3", tries = 5000)
    void nothingLeavesWhatJavaScriptHoldsExactly(@ForAll("cases") Case given) {
        Outcome outcome = Experience.of(given.rules(), given.scenario());
        int points = given.scenario().actor().maxActionPoints();
        BoughtActionPoints.Point point = BoughtActionPoints.curve(
                        given.rules(), given.scenario(), new Range(points, points, 1))
                .get(0);
        assertThat(List.of(outcome.actor().amount(), point.perCycle(), outcome.coinsTransferred()))
                .allMatch(value -> value >= 0 && value <= LARGEST_EXACT_IN_JAVASCRIPT);
        assertThat(outcome.target() == null ? 0 : Math.abs(outcome.target().amount()))
                .isLessThanOrEqualTo(LARGEST_EXACT_IN_JAVASCRIPT);
    }

    @Property(seed = "4", tries = 3000)
    void anAttackAgreesWithTheFormulaInBigIntegers(@ForAll("cases") Case given) {
        XpRules rules = given.rules();
        Actor actor = given.scenario().actor();
        XpRules.Source attack = rules.sources().attack();
        Assume.that(given.scenario().action() == Action.ATTACK && attack.factors() && attack.actor() > 0);
        Living target = (Living) given.scenario().target();
        String plane = given.scenario().plane();
        int points = actor.maxActionPoints();
        BigInteger top = LongStream.of(
                        attack.actor() + target.level() - actor.level(),
                        points == 0
                                ? 1
                                : Math.max(
                                        1,
                                        points
                                                + rules.referenceActionPoints()
                                                - rules.race(actor.race()).birthActionPoints()),
                        rules.race(target.race()).xpValuePercent(),
                        actor.camp() != null && actor.camp().equals(target.camp()) ? rules.campDampingPercent() : 100,
                        plane != null && !plane.equals(actor.camp()) ? rules.enemyPlanePercent() : 100)
                .mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.ONE, BigInteger::multiply);
        BigInteger bottom = BigInteger.valueOf(Math.max(1, points) * 1_000_000L);
        long rounded =
                top.abs().shiftLeft(1).add(bottom).divide(bottom.shiftLeft(1)).longValueExact() * top.signum();

        Gain gain = Experience.of(rules, given.scenario()).actor();
        assertThat(gain.amount()).isEqualTo(Math.max(rounded, rules.minimumGain()));
        assertThat(gain.floored()).isEqualTo(rounded < rules.minimumGain());
    }

    @Property(seed = "5", tries = 2000)
    void followingTheStepsGivesTheResult(@ForAll("cases") Case given) {
        Outcome outcome = Experience.of(given.rules(), given.scenario());
        Stream.of(outcome.actor(), outcome.target(), outcome.coins())
                .filter(Objects::nonNull)
                .forEach(gain -> {
                    Fraction value = null;
                    for (Step step : gain.steps()) {
                        value = switch (step.reason().operation()) {
                            case "add" -> value.plus(step.operand());
                            case "multiply" -> value.times(step.operand());
                            case "round" -> Fraction.of(value.round(RoundingMode.HALF_UP));
                            case "roundDown" -> Fraction.of(value.round(RoundingMode.FLOOR));
                            default -> step.operand();
                        };
                        assertThat(step.value()).hasToString(value.toString());
                    }
                    assertThat(value).hasToString(Long.toString(gain.amount()));
                });
    }
}
