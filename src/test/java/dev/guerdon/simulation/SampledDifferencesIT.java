package dev.guerdon.simulation;

import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.testing.Answer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every route that samples a difference says how far to trust it. */
class SampledDifferencesIT {
    private static final String BONUS =
            "monster: 'ettin', compareTo: {}, overrides: {loot: {tables: {ettin: {entries: {bonus: {item: 'tusk', chancePercent: 1}}}}}}";
    private static final String CHEAP_EXPLORING = "overrides: {bounties: {types: {explore: {defaultReward: 19}}}}";
    private static final String INTERVALS = "/comparison/differenceIntervals";

    private static boolean holds(JsonNode interval, double value) {
        return interval.required("low").asDouble() <= value
                && value <= interval.required("high").asDouble();
    }

    /** Each number under {@code differences} has an interval at the same place, which holds it. */
    private static void assertEachHasAnInterval(JsonNode differences, JsonNode intervals) {
        differences.forEachEntry((name, difference) -> {
            if (difference.isObject()) {
                assertEachHasAnInterval(difference, intervals.required(name));
            } else {
                assertThat(holds(intervals.required(name), difference.asDouble()))
                        .as(name)
                        .isTrue();
            }
        });
    }

    @Test
    void anAddedDropThatSeemsToLowerTheYieldIsCalledLuck() {
        List<JsonNode> comparisons = IntStream.range(0, 40)
                .mapToObj(seed -> anyone().post("/v1/simulate/loot", "{%s, seed: '%d'}", BONUS, seed)
                        .at("/comparison"))
                .toList();

        assertThat(comparisons)
                .filteredOn(other -> other.at("/differences/allItems").asDouble() < 0)
                .isNotEmpty()
                .allMatch(other -> other.requiredAt("/differenceIntervals/allItems/mayBeLuck")
                        .asBoolean());
        assertThat(comparisons)
                .filteredOn(other -> holds(other.at("/differenceIntervals/allItems"), 0.01))
                .hasSizeGreaterThanOrEqualTo(35);
        assertThat(comparisons)
                .noneMatch(other -> other.requiredAt("/differenceIntervals/items/tusk/mayBeLuck")
                        .asBoolean());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {base: 'tusk'}
            {minRarity: 'magic'}
            """)
    void everyLootDifferenceHasAnIntervalAndTheFigureOfTheOdds(String wanted) {
        Answer sample = anyone().post("/v1/simulate/loot", "{%s, wanted: %s, seed: '1'}", BONUS, wanted);
        JsonNode odds = anyone().post("/v1/loot/odds", "{%s, wanted: %s}", BONUS, wanted)
                .at("/comparison/differences");

        assertEachHasAnInterval(sample.at("/comparison/differences"), sample.at(INTERVALS));
        for (String figure : List.of("/gold", "/allItems", "/wanted", "/rarities/common", "/items/tusk")) {
            assertThat(sample.at(INTERVALS + figure + "/exact")).isEqualTo(odds.at(figure));
        }
    }

    @Test
    void whatAChangeDoesNotTouchHasAFarNarrowerIntervalThanEitherSide() {
        Answer sample = anyone().post("/v1/simulate/loot", "{%s, seed: '1'}", BONUS);
        double ownMargin =
                sample.at("/gold/high").asDouble() - sample.at("/gold/mean").asDouble();

        assertThat(sample.at(INTERVALS + "/gold/high").asDouble()).isBetween(0.0, ownMargin / 10);
        assertThat(sample.at(INTERVALS + "/gold/sumOfProducts")).isEqualTo(sample.at("/gold/sumOfSquares"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            loot    | monster: 'ettin', firstKill: %d, kills: %d | 10000 | /comparison            | /gold
            kingdom | preset: 'siege', firstRun: %d, runs: %d    | 4     | /comparison/bounties/0 | /cost
            """)
    void partsWithoutIntervalsStillMergeIntoWiderOnes(String what, String range, int size, String at, String figure) {
        String route = "/v1/simulate/" + what;
        String question = "{seed: '3', compareTo: {}, " + range + "}";
        JsonNode older = anyone().post(route, question, 0, size).body();
        older.findParents("differenceIntervals").forEach(side -> ((ObjectNode) side).remove("differenceIntervals"));
        JsonNode newer = anyone().post(route, question, size, size).body();
        Answer whole = anyone().post(route, question, 0, 2 * size);
        String interval = at + "/differenceIntervals" + figure;

        Answer merged = anyone().post(route + "/merge", "{parts: [%s, %s]}", older, newer)
                .is(200);

        assertThat(merged.at(at + "/differences")).isEqualTo(whole.at(at + "/differences"));
        assertThat(merged.at(interval).has("sumOfProducts")).isFalse();
        assertThat(merged.at(interval + "/high").asDouble())
                .isGreaterThanOrEqualTo(whole.at(interval + "/high").asDouble());
        assertThat(merged.at(interval).get("exact"))
                .isEqualTo(whole.at(interval).get("exact"));
        assertThat(anyone().post(route + "/merge", "{parts: [%s]}", older)
                        .at(interval + "/mayBeLuck")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aPartWithAnImpossibleSumIsRefused() {
        String part = anyone().post("/v1/simulate/loot", "{%s, kills: 10}", BONUS)
                .text()
                .replaceFirst("Products\":\"", "$0" + "99999999999999999999");

        anyone().post("/v1/simulate/loot/merge", "{parts: [%s]}", part).refused(422, "partsMismatch");
    }

    @Test
    void aKingdomsDifferenceIsClearOnlyWithEnoughRuns() {
        String question = "{preset: 'frontier', seed: '1', runs: %d, %s, compareTo: {}}";
        Answer many = anyone().post("/v1/simulate/kingdom", question, 20, CHEAP_EXPLORING);

        many.at("/comparison/bounties")
                .forEach(
                        flag -> assertEachHasAnInterval(flag.get("differences"), flag.required("differenceIntervals")));
        many.has(
                "{comparison: {bounties: [{differenceIntervals: {completed: {low: -1.0, mayBeLuck: false}, medianTicks: null}}, {}, {}, {}, {}]}}");
        anyone().post("/v1/simulate/kingdom", question, 2, CHEAP_EXPLORING)
                .has(
                        "{comparison: {bounties: [{differences: {completed: -1.0}, differenceIntervals: {completed: {mayBeLuck: true}}}, {}, {}, {}, {}]}}");
    }

    @Test
    void aSearchedRewardsDifferenceIsBoundedByTheTrialsThatAreClear() {
        String question = """
                {preset: 'frontier', world: {flags: [{type: 'explore', position: {x: 30, y: 10}}]}, flag: 0, seed: '1', probability: 0.5,
                 maxReward: 800, runs: %d, overrides: {bounties: {choosing: {minimumRewardPerLevel: 400}}}, compareTo: {}}""";
        Answer clear = anyone().post("/v1/simulate/kingdom/reward-search", question, 10)
                .has("{comparison: {differenceInterval: {mayBeLuck: false}}}");

        assertThat(holds(
                        clear.at("/comparison/differenceInterval"),
                        clear.at("/comparison/rewardDifference").asDouble()))
                .isTrue();
        anyone().post("/v1/simulate/kingdom/reward-search", question, 3)
                .has("{comparison: {differenceInterval: {low: null, high: null, mayBeLuck: true}}}");
    }

    @Test
    void aProgressionHasTheExactDifferenceUnlessDeathsOrLevelsLinkItsCycles() {
        String question =
                "{overrides: {xp: {sources: {sprint: {actor: 5}}}}, compareTo: {}, races: ['angel'], points: 1, seed: '%d', runs: 30, actions: [{action: 'sprint', weight: 3}%s], deathsPerCycle: %s}";
        String point = "/comparison/races/0/points/0";
        String move = ", {action: 'move'}";

        // One more XP for each of 200 draws at 3 in 4.
        assertThat(IntStream.range(0, 40)
                        .mapToObj(seed -> anyone().post("/v1/simulate/progression", question, seed, move, 0)
                                .at(point + "/differenceInterval")))
                .allSatisfy(
                        interval -> assertThat(interval.get("exact").asDouble()).isEqualTo(150))
                .allSatisfy(
                        interval -> assertThat(interval.get("high").asDouble()).isCloseTo(150, within(8.0)))
                .filteredOn(interval -> holds(interval, 150))
                .hasSizeGreaterThanOrEqualTo(35);
        anyone().post("/v1/simulate/progression", question, 1, move, 0.1)
                .has("{comparison: {races: [{points: [{differenceInterval: {mayBeLuck: false, exact: null}}]}]}}");
        anyone().post("/v1/simulate/progression", question, 1, "", 0)
                .has(
                        "{comparison: {races: [{points: [{differenceInterval: {low: 200.0, high: 200.0, exact: 200.0, mayBeLuck: false}}]}]}}");
    }

    @Test
    void aRaceThatOneSideLacksHasACurveAndNoDifference() {
        Answer curves = anyone().post(
                        "/v1/simulate/progression",
                        "{overrides: {xp: {races: {imp: null, elf: {birthActionPoints: 3, xpValuePercent: 100}}}}, compareTo: {}, points: 1, runs: 2, actions: [{action: 'sprint'}]}");

        assertThat(curves.each("/races", "/race")).containsExactly("angel", "archangel", "demon", "elf", "human");
        assertThat(curves.each("/comparison/races", "/points/0/differenceInterval/exact"))
                .containsExactly("0.0", "0.0", "0.0", "0.0", "");
    }

    @Test
    void anImpactReportGivesAnIntervalToWhatItSampledAndToNothingElse() {
        JsonNode changes = anyone().post("/v1/simulate/impact", "{%s, runs: 8, limit: 1000}", CHEAP_EXPLORING)
                .at("/bounties/changes");

        assertThat(changes.findValuesAsText("measure")).contains("completion", "medianTicks", "uptake");
        assertThat(changes)
                .allSatisfy(change -> assertThat(change.has("differenceInterval"))
                        .isEqualTo(List.of("completion", "medianTicks")
                                .contains(change.get("measure").asText())));
    }
}
