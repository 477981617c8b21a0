package dev.guerdon.simulation.kingdom;

import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KingdomSimulationIT {
    private static final String ROUTE = "/v1/simulate/kingdom";

    @Test
    void aPresetCanBeReadAndSentBackAsTheCallersOwnWorld() {
        JsonNode frontier = anyone().get(ROUTE + "/presets").is(200).at("/presets/frontier");

        assertThat(anyone().post(ROUTE, "{world: %s, runs: 3, seed: '1'}", frontier)
                        .has("{runs: 3}")
                        .text())
                .isEqualTo(anyone().post(ROUTE, "{preset: 'frontier', runs: 3, seed: '1'}")
                        .text());
    }

    @Test
    void aDraftChangesWhatHeroesDoAndARulesetAgainstItselfNothing() {
        String question =
                "{preset: 'frontier', world: {flags: [{type: 'explore', position: {x: 30, y: 10}}]}, runs: 4, overrides: %s, compareTo: {}}";

        anyone().post(ROUTE, question, "{}")
                .has(
                        "{comparison: {bounties: [{differences: {taken: 0.0, completed: 0.0, deaths: 0.0, cost: 0.0, medianTicks: 0}}]}}");
        anyone().post(ROUTE, question, "{bounties: {types: {explore: {defaultReward: 19}}}}")
                .has(
                        "{bounties: [{reward: 19, outcomes: {open: 4}, ticks: null}], comparison: {bounties: [{differences: {completed: -1.0, cost: -200.0}}]}}");
    }

    @Test
    void rangesFromTwoInstancesMergeIntoTheVeryAnswerOfOneRequest() {
        String range =
                "{preset: 'siege', seed: '4', firstRun: %d, runs: %d, compareTo: {overrides: {bounties: {terms: {watchTicks: 30}}}}}";
        String first = anyone().post(ROUTE, range, 0, 2).text();

        assertThat(anyone().post(
                                ROUTE + "/merge",
                                "{parts: [%s, %s]}",
                                first,
                                Shared.SECOND.anyone().post(ROUTE, range, 2, 3).text())
                        .is(200)
                        .text())
                .isEqualTo(anyone().post(ROUTE, range, 0, 5).text());
        anyone().post(
                        ROUTE + "/merge",
                        "{parts: [%s, %s]}",
                        first,
                        anyone().post(ROUTE, range, 3, 1).text())
                .refused(422, "partsMismatch", "/parts/1");
    }

    @Test
    void aReplayHasAllThatItTakesToDrawARun() {
        Answer replay = anyone().post(
                        ROUTE + "/replay", "{preset: 'frontier', seed: '1', ticksPerFrame: 20, compareTo: {}}")
                .has("{world: {map: {width: 110}, treasury: 1500}}");

        assertThat(replay.each("/frames", "/tick")).startsWith("0", "20", "40");
        assertThat(replay.each("/frames/0/flags", "/type")).containsExactly("explore", "defend", "warning");
        assertThat(replay.at("/frames").findValuesAsText("order"))
                .contains("goTo", "patrol", "escort", "gather", "attack", "buyPotions");
        assertThat(replay.at("/comparison/frames")).isEqualTo(replay.at("/frames"));
    }

    @Test
    void aRunStoppedAtATickShowsWhatACancellationThenReturns() {
        String world =
                "{flags: [{type: 'warning', position: {x: 78, y: 4}, tick: 90}, {type: 'explore', position: {x: 70, y: 34}%s}]}";

        anyone().post(
                        ROUTE + "/inspection",
                        "{preset: 'frontier', world: %s, seed: '1', tick: 10, aim: {type: 'kill', position: {x: 88, y: 54}, reward: 1400}}",
                        world.formatted(""))
                .has(
                        "{flags: [{panel: {id: '1', heroes: {squire: {accepts: false}}}, cancellation: {bounty: '1', toTreasury: 180}}], preview: {affordable: false, candidates: [{id: 'banditCamp'}]}}");
        anyone().post(ROUTE, "{preset: 'frontier', world: %s, seed: '1', runs: 1}", world.formatted(", cancelTick: 10"))
                .has("{bounties: [{}, {outcomes: {cancelled: 1}, cost: {total: 20}}]}");
        anyone().post(ROUTE + "/inspection", "{preset: 'siege', tick: 901}").refused(422, "againstRules", "/tick");
    }

    @Test
    void theRewardFoundReachesTheProbabilityAndOneStepLessDoesNot() {
        Answer search = anyone().post(
                        ROUTE + "/reward-search",
                        "{preset: 'frontier', flag: 0, step: 10, runs: 10, seed: '1', compareTo: {}}")
                .has("{comparison: {rewardDifference: 0}}");
        Map<Long, Double> rates = search.at("/tried")
                .valueStream()
                .collect(Collectors.toMap(
                        trial -> trial.get("reward").asLong(),
                        trial -> trial.at("/completed/rate").asDouble()));

        assertThat(rates.get(search.number("/reward"))).isGreaterThanOrEqualTo(0.9);
        assertThat(rates.get(search.number("/reward") - 10)).isLessThan(0.9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            map: {width: 257, height: 70}                                     | 400 | /world/map/width
            map: {width: 110, height: 70, blocked: 'AA=='}                    | 400 | /world/map/blocked
            castle: {x: 110, y: 0}                                            | 422 | /world/castle
            heroes: [{id: 'a', position: {x: 43, y: 0}}]                      | 422 | /world/heroes/0/position
            heroes: [{id: 'a'}, {id: 'a'}]                                    | 422 | /world/heroes/1/id
            things: [{id: 'a', kind: 'inn', position: {x: 1, y: 1}, route: [{x: 2, y: 2}]}] | 422 | /world/things/0/route
            things: [{id: 'a', kind: 'caravan', position: {x: 1, y: 1}, tradingPost: 'b'}]  | 422 | /world/things/0/tradingPost
            flags: [{type: 'kill', target: 'farm'}]                           | 422 | /world/flags/0/target
            flags: [{type: 'explore', position: {x: 43, y: 0}}]               | 422 | /world/flags/0/position
            ticks: 300                                                        | 422 | /world/flags/4/tick
            """)
    void aBadWorldNamesItsField(String fields, int status, String pointer) {
        anyone().post(ROUTE, "{preset: 'frontier', world: {%s}}", fields)
                .refused(status, status == 400 ? "invalidRequest" : "againstRules", pointer);
    }

    @Test
    void aQuestionThatCannotBeAnsweredIsRefused() {
        anyone().post(ROUTE, "{}").refused(400, "invalidRequest", "/preset");
        anyone().post(ROUTE, "{preset: 'atlantis'}").refused(422, "againstRules", "/preset");
        anyone().post(ROUTE, "{world: {map: {width: 9, height: 9}}}").refused(400, "invalidRequest", "/world/castle");
        anyone().post(ROUTE, "{preset: 'siege', overrides: {bounties: null}}").refused(422, "sectionMissing");
        anyone().post(ROUTE, "{preset: 'frontier', runs: 10000}").refused(422, "tooMuchWork", "/runs");
        anyone().post(
                        ROUTE,
                        "{preset: 'siege', world: {ticks: 1, flags: [{type: 'defend', target: 'castle'}]}, runs: 1000000}")
                .refused(422, "tooMuchWork", "/runs");
        anyone().post(ROUTE, "{preset: 'frontier', runs: 1000, overrides: {bounties: {terms: {sight: 200}}}}")
                .refused(422, "tooMuchWork", "/runs");
        anyone().post(ROUTE + "/replay", "{preset: 'frontier', world: {ticks: 18000}, ticksPerFrame: 1}")
                .refused(422, "tooMuchWork", "/ticksPerFrame");
        anyone().post(ROUTE + "/reward-search", "{preset: 'frontier', flag: 2}").refused(422, "againstRules", "/flag");
        anyone().post(ROUTE + "/reward-search", "{preset: 'frontier', flag: 5}").refused(422, "againstRules", "/flag");
        anyone().post(ROUTE + "/reward-search", "{preset: 'frontier', flag: 0, runs: 1000}")
                .refused(422, "tooMuchWork", "/runs");
    }
}
