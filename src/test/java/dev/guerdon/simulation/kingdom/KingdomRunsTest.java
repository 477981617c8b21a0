package dev.guerdon.simulation.kingdom;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.guerdon.contract.model.BountySettlement;
import dev.guerdon.contract.model.BountyType;
import dev.guerdon.contract.model.FlagSample;
import dev.guerdon.contract.model.HeroDecision;
import dev.guerdon.contract.model.KingdomSample;
import dev.guerdon.contract.model.ReplayFigure;
import dev.guerdon.contract.model.ReplayFlag;
import dev.guerdon.contract.model.ReplayFrame;
import dev.guerdon.contract.model.SimulatedWorld;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.packaged.PackagedFiles;
import dev.guerdon.rules.bounty.Footprint;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.Sides;
import dev.guerdon.testing.Threads;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KingdomRunsTest {
    private static final Ruleset DEFAULT = Sides.draft("{}");
    private static final String FIELD = "map: {width: 80, height: 60}, castle: {x: 5, y: 30}, ticks: 600";

    private static RunSetup plan(String preset, String world, Object... holes) {
        return RunSetup.of(
                new World(
                        Presets.resolve(preset, RecordJson.convert(json(world, holes), SimulatedWorld.class)),
                        Sides.WITH_KEY),
                DEFAULT);
    }

    private static KingdomSample play(RunSetup plan, int runs) {
        return KingdomSamples.play(plan, "q", 1, 0, runs, Sides.TWO_THREADS);
    }

    private static List<ReplayFrame> frames(RunSetup plan) {
        return RunRecorder.replay(plan, 1, 0, 1).getFrames();
    }

    private static List<Point> track(List<ReplayFrame> frames, String id) {
        return frames.stream()
                .flatMap(frame -> Stream.concat(frame.getHeroes().stream(), frame.getThings().stream()))
                .filter(figure -> figure.getId().equals(id))
                .map(figure -> World.point(figure.getPosition()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"frontier", "caravanRoad", "siege"})
    void everyPayingFlagOfAPresetCompletesInMostRuns(String preset) {
        assertThat(Contract.shape("SimulatedWorld")
                        .faults(Format.YAML.read(PackagedFiles.read("worlds/" + preset + ".yaml"))))
                .isEmpty();
        KingdomSample sample = play(plan(preset, "{}"), 30);

        assertThat(sample.getDeaths().getTotal()).isPositive();
        assertThat(sample.getBounties()).allSatisfy(flag -> {
            if (flag.getType() == BountyType.WARNING) {
                assertThat(List.of(flag.getTaken().getRate(), flag.getCost().getMean()))
                        .containsExactly(0.0, 50.0);
            } else {
                assertThat(flag.getCompleted().getRate()).isGreaterThan(0.5);
                assertThat(flag.getCost().getTotal())
                        .isEqualTo(flag.getReward() * flag.getCompleted().getCount());
            }
        });
    }

    @Test
    void frontierHasEveryTypeAndNothingCompletesIfNobodyCanGetThere() {
        KingdomSample marooned = play(plan("frontier", """
                {heroes: [{id: 'a', level: 8, attack: 50, glory: 1, position: {x: 0, y: 20}}],
                 water: [{x: 0, y: 19, width: 2, height: 1}, {x: 0, y: 21, width: 2, height: 1}, {x: 1, y: 20, width: 1, height: 1}]}"""), 3);

        assertThat(marooned.getBounties())
                .extracting(FlagSample::getType)
                .containsExactlyInAnyOrder(BountyType.values());
        assertThat(marooned.getBounties())
                .anyMatch(flag -> flag.getTaken().getRate() == 1)
                .allMatch(flag -> flag.getCompleted().getCount() == 0);
    }

    @Test
    void aKillTakesBlowsAndARecklessHeroDies() {
        String duel = "{" + FIELD
                + ", heroes: [{id: 'a', attack: 10, hitPoints: %d, safety: 0}], things: [{id: 'm', kind: 'monster', position: {x: 25, y: 30}, threat: 8, hitPoints: %d}], flags: [{type: 'kill', target: 'm', deadlineMinutes: 1}]}";
        FlagSample easy = play(plan(null, duel, 1000, 20), 20).getBounties().get(0);
        FlagSample tough = play(plan(null, duel, 1000, 200), 20).getBounties().get(0);
        FlagSample fatal = play(plan(null, duel, 3, 200), 20).getBounties().get(0);

        // 180 more hit points, at 7.1 a blow on average and a blow in 5 ticks.
        assertThat(tough.getTicks().getP50() - easy.getTicks().getP50()).isBetween(105L, 150L);
        assertThat(fatal.getOutcomes()).isEqualTo(Map.of("expired", 20L));
        assertThat(List.of(fatal.getDeaths().getMean(), fatal.getCost().getMean()))
                .containsExactly(1.0, 0.0);
    }

    @ParameterizedTest
    @CsvSource({"7, true", "8, false"})
    void heroesWalkRoundWaterAndTheYoungRoundWarnings(int level, boolean keepsOut) {
        List<ReplayFrame> frames = frames(plan(null, "{" + FIELD + """
                , water: [{x: 9, y: 20, width: 2, height: 21}], heroes: [{id: 'a', level: %d}],
                flags: [{type: 'warning', position: {x: 42, y: 28}}, {type: 'explore', position: {x: 76, y: 30}, reward: 900}]}""", level));
        List<Point> track = track(frames, "a");

        assertThat(frames.get(frames.size() - 1).getSettlements())
                .extracting(BountySettlement::getBounty, BountySettlement::getOutcome)
                .containsExactly(tuple("1", "completed"));
        assertThat(track).noneMatch(tile -> new Footprint(9, 20, 10, 40).within(1, tile));
        assertThat(track.stream()
                        .noneMatch(tile -> Footprint.of(new Point(42, 28)).within(25, tile)))
                .isEqualTo(keepsOut);
        IntStream.range(1, track.size())
                .forEach(tick -> assertThat(Footprint.of(track.get(tick)).distanceTo(track.get(tick - 1)))
                        .isLessThan(1.5));
        assertThat(frames.stream().flatMap(frame -> frame.getRevealed().stream()))
                .doesNotHaveDuplicates()
                .contains(30 * 80 + 76, 30 * 80 + 5)
                .doesNotContain(79);
    }

    @Test
    void aHeroCaughtInANewWarningZoneLeavesIt() {
        List<Point> track = track(
                frames(
                        plan(
                                null,
                                "{" + FIELD
                                        + ", heroes: [{id: 'a', position: {x: 40, y: 30}}], flags: [{type: 'warning', position: {x: 42, y: 30}}]}")),
                "a");

        assertThat(track.subList(60, track.size()))
                .hasSize(541)
                .noneMatch(tile -> Footprint.of(new Point(42, 30)).within(25, tile));
    }

    @Test
    void aHeroBuysThePotionsThatItLacksAndDrinksThem() {
        List<ReplayFrame> frames = frames(plan(null, "{" + FIELD + """
                , potions: {price: 10, supply: 9}, heroes: [{id: 'a', gold: 100, safety: 0.5, glory: 1}],
                things: [{id: 'm', kind: 'monster', position: {x: 20, y: 30}, threat: 10, hitPoints: 120}], flags: [{type: 'kill', target: 'm'}]}"""));
        List<Integer> potions = frames.stream()
                .flatMap(frame -> frame.getHeroes().stream())
                .map(ReplayFigure::getPotions)
                .toList();

        assertThat(frames.stream()
                        .flatMap(frame -> frame.getDecisions().stream())
                        .map(HeroDecision::getDecision))
                .startsWith("hesitates", "takes");
        assertThat(potions).startsWith(0).containsSubsequence(1, 0);
    }

    @Test
    void aCarrierKeepsToItsRoadAndNeedsItsEscortToPassAMonster() {
        String road = "{" + FIELD + """
                , heroes: [{id: 'a', attack: 30, guard: %s, position: {x: 50, y: 10}}], flags: [{type: 'rescue', target: 'c'}],
                things: [{id: 'c', kind: 'taxCollector', position: {x: 40, y: 10}, startTick: 30, route: [{x: 40, y: 50}]},
                         {id: 'm', kind: 'monster', position: {x: 40, y: 30}, threat: 12}]}""";

        assertThat(track(frames(plan(null, road, false)), "c")).contains(new Point(40, 50));
        assertThat(play(plan(null, road, false), 10).getBounties().get(0).getOutcomes())
                .isEqualTo(Map.of("completed", 10L));
        assertThat(track(frames(plan(null, road, true)), "c")).doesNotContain(new Point(40, 50));
    }

    @Test
    void aFlagThatTheTreasuryCannotPayIsNotPosted() {
        assertThat(play(plan("frontier", "{treasury: 450}"), 2).getBounties())
                .extracting(flag -> flag.getOutcomes().containsKey("notPosted"))
                .containsExactly(false, false, false, true, true);
    }

    @Test
    void neitherThreadsNorRangesChangeTheResultAndAReplayIsTheRunOfItsNumber() {
        RunSetup plan = plan("frontier", "{}");
        KingdomSample whole = KingdomSamples.play(plan, "q", 1, 0, 12, Threads.of(1));
        KingdomSample last = KingdomSamples.play(plan, "q", 1, 11, 1, Sides.TWO_THREADS);

        assertThat(KingdomSamples.play(plan("frontier", "{}"), "q", 1, 0, 12, Threads.of(8)))
                .isEqualTo(whole);
        assertThat(KingdomSamples.merge(List.of(last, play(plan, 11)))).isEqualTo(whole);
        assertThat(RunRecorder.replay(plan, 1, 11, 50).getFrames().stream()
                        .flatMap(frame -> frame.getSettlements().stream())
                        .filter(settled -> settled.getBounty().equals("0")))
                .extracting(BountySettlement::getTick)
                .containsExactly(last.getBounties().get(0).getTicks().getP50());
    }

    @Test
    void theSearchFindsTheLeastRewardThatWorks() {
        // A level 7 hero refuses less than 140 outright, and at this distance takes anything more.
        RunSetup plan = plan(
                null,
                "{" + FIELD
                        + ", treasury: 200, heroes: [{id: 'a', level: 7}], flags: [{type: 'explore', position: {x: 20, y: 30}}]}");

        assertThat(new LeastRewardSearch(0, 0.9, 10, 3000, 3, 1)
                        .search(plan, Sides.TWO_THREADS)
                        .getReward())
                .isEqualTo(140);
        assertThat(new LeastRewardSearch(0, 0.9, 500, 3000, 3, 1)
                        .search(plan, Sides.TWO_THREADS)
                        .getReward())
                .isEqualTo(500);
        assertThat(new LeastRewardSearch(0, 0.9, 10, 139, 3, 1)
                        .search(plan, Sides.TWO_THREADS)
                        .getReward())
                .isNull();
    }

    @Test
    void theRulesAcceptAllThatGeneratedWorldsReportAndTheGoldAddsUp() {
        Random random = new Random(11);
        List<String> kinds = List.of("building", "inn", "stronghold", "monster", "monster", "taxCollector", "caravan");
        List<String> types = List.of("defend", "defend", "kill", "kill", "kill", "rescue", "rescue");
        Supplier<String> tile = () -> "{x: %d, y: %d}"
                .formatted(random.nextBoolean() ? random.nextInt(10) : 12 + random.nextInt(18), random.nextInt(30));
        Set<String> outcomes = new HashSet<>();
        for (int world = 0; world < 60; world++) {
            RunSetup plan = plan(
                    null,
                    "{map: {width: 30, height: 30}, water: [{x: 10, y: 0, width: 2, height: %d}], castle: {x: 0, y: 0}, ticks: 350, traitSpread: 1, potions: {price: 7, supply: 3}, heroes: %s, things: %s, flags: %s}",
                    26 + random.nextInt(6),
                    IntStream.range(0, 5)
                            .mapToObj(n -> "{id: 'h%d', attack: %d, gold: 15, position: %s}"
                                    .formatted(n, random.nextInt(25), tile.get()))
                            .toList(),
                    IntStream.range(0, 7)
                            .mapToObj(n -> "{id: 't%d', kind: '%s', position: %s, size: %d, threat: %d}"
                                    .formatted(n, kinds.get(n), tile.get(), 1 + random.nextInt(4), random.nextInt(30)))
                            .toList(),
                    IntStream.range(0, 7)
                            .mapToObj(n -> "{type: '%s', target: 't%d', tick: %d, reward: %d, deadlineMinutes: 1}"
                                    .formatted(types.get(n), n, random.nextInt(40), 50 + random.nextInt(300)))
                            .toList());
            List<ReplayFrame> frames = frames(plan);
            ReplayFrame end = frames.get(frames.size() - 1);
            KingdomSample sample = play(plan, 1);

            assertThat(end.getTreasury()
                            + end.getFlags().stream()
                                    .mapToLong(ReplayFlag::getReward)
                                    .sum()
                            + sample.getCost().getTotal())
                    .isEqualTo(1500);
            sample.getBounties()
                    .forEach(flag -> outcomes.addAll(flag.getOutcomes().keySet()));
        }
        assertThat(outcomes).contains("completed", "expired", "targetGone", "notPosted");
    }
}
