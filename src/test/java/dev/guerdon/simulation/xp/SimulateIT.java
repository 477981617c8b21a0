package dev.guerdon.simulation.xp;

import static dev.guerdon.testing.Json.json;
import static dev.guerdon.testing.Shared.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.packaged.PackagedFiles;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

public class SimulateIT {
    private static final String ATTACK =
            "{action: 'attack', plane: 'earth', actor: {level: 3, race: 'human', camp: 'humans', maxActionPoints: 2},"
                    + " target: {level: 5, race: 'angel', camp: 'angels', coins: 40}}";

    public static Stream<JsonNode> cases() {
        return new String(PackagedFiles.read("cases/simulate.jsonl"), UTF_8)
                .lines()
                .map(line -> json(line));
    }

    @TestFactory
    Stream<DynamicTest> everyCaseGivesItsResultAndExplainsItInBothLanguages() {
        return cases().map(line -> DynamicTest.dynamicTest(line.get("name").asText(), () -> {
            Answer english = anyone().post("/v1/simulate", line.get("request").toString())
                    .has(line.get("expected").toString());
            Answer french = anyone().with("Accept-Language", "fr")
                    .post("/v1/simulate", line.get("request").toString())
                    .has(line.get("expected").toString());
            english.has("{ruleset: 'default@1', draft: %s}", line.get("request").has("overrides"));
            assertThat(english.body().has("target"))
                    .isEqualTo(line.get("expected").has("target"));
            for (String side : english.body().has("target") ? List.of("/actor", "/target") : List.of("/actor")) {
                assertThat(english.each(side + "/steps", "/exactValue")).last().isEqualTo(english.text(side + "/xp"));
                assertThat(french.each(side + "/steps", "/code")).isEqualTo(english.each(side + "/steps", "/code"));
                assertThat(french.each(side + "/steps", "/text"))
                        .doesNotContainAnyElementsOf(english.each(side + "/steps", "/text"));
            }
        }));
    }

    @Test
    void stepsGiveTheRuleTheOperandAndTheRunningValue() {
        anyone().post("/v1/simulate", "{scenario: %s}", ATTACK).has("""
                {actor: {steps: [
                  {code: 'amount', operation: 'set', operand: 7, value: 7},
                  {code: 'levelGap', operation: 'add', operand: 2, value: 9},
                  {code: 'birth', operation: 'multiply', operand: 1.5, value: 13.5, exactValue: '27/2'},
                  {code: 'targetRace', operand: 1, text: 'A target of the race Angel is worth 100%.'},
                  {code: 'camp', operand: 1},
                  {code: 'plane', operand: 1},
                  {code: 'rounding', operation: 'round', operand: null, value: 14, text: '13.5 rounds to 14.'}]},
                 target: {steps: [{code: 'amount'}, {code: 'levelGap', operand: -2}, {code: 'hit', operand: 0.5}, {code: 'floor', value: 1}]},
                 coinSteps: null, comparison: null}""");
    }

    @Test
    void frenchHasItsAccentsAndItsDecimalComma() {
        Answer answer =
                anyone().with("Accept-Language", "fr-FR,en;q=0.5").post("/v1/simulate", "{scenario: %s}", ATTACK);
        assertThat(answer.text("/actor/steps/6/text")).isEqualTo("13,5 est arrondi à 14.");
        assertThat(answer.header("Content-Language")).isEqualTo("fr");
    }

    @Test
    void aComparisonInheritsNeitherFieldAndGivesTheDifferences() {
        String name = Shared.newRuleset("{xp: {coinsTakenOnKillPercent: 50}}");
        anyone().post(
                        "/v1/simulate",
                        "{ruleset: '%s', overrides: {xp: {deathLoss: 30, sources: {attack: {actor: 10}}}}, compareTo: {}, scenario: %s}",
                        name,
                        ATTACK.replace("coins", "dies: true, coins"))
                .has("""
                        {ruleset: '%s@1', draft: true, actor: {xp: 18}, target: {xp: -55}, coinsTransferred: 20, coinSteps: [{value: 40}, {value: 20}],
                         comparison: {ruleset: 'default@1', draft: false, actor: {xp: 14}, target: {xp: -50}, coinsTransferred: 4,
                                      differences: {actorXp: 4, targetXp: -5, coinsTransferred: 16}}}""", name);
        anyone().post("/v1/simulate", "{scenario: %s}", ATTACK).has("{draft: false, actor: {xp: 14}}");
    }

    @Test
    void theLargestInputsGiveExactResults() {
        anyone().post("/v1/simulate", """
                {overrides: {xp: {referenceActionPoints: 1000, campDampingPercent: 10000, enemyPlanePercent: 10000, deathLoss: 1000000,
                                  deathLossPerLevel: 1000000, coinsTakenOnKillPercent: 100, sources: {attack: {actor: 1000000}},
                                  races: {imp: {birthActionPoints: 0, xpValuePercent: 10000}}}},
                 scenario: {action: 'attack', plane: 'earth', actor: {level: 1, race: 'imp', camp: 'demons', maxActionPoints: 1},
                            target: {level: 1000000, race: 'imp', camp: 'demons', dies: true, coins: 9007199254740991}}}""")
                .has(
                        "{actor: {xp: 2001998999000000}, target: {xp: -1000001000000}, coinsTransferred: 9007199254740991}");
    }

    @Test
    void anImpossibleScenarioNamesEveryFieldAtFault() {
        anyone().post(
                        "/v1/simulate",
                        "{scenario: {action: 'heal', actor: {level: 1, race: 'elf'}, target: {level: 1, race: 'imp', camp: 'imps', dies: true}}}")
                .refused(
                        422,
                        "invalidScenario",
                        "/scenario/actor/race",
                        "/scenario/target/camp",
                        "/scenario/target/dies");
        anyone().post("/v1/simulate", "{scenario: {action: 'attack', actor: {level: 1, race: 'imp'}, target: {}}}")
                .refused(400, "invalidRequest", "/scenario/target/level", "/scenario/target/race");
    }

    @Test
    void aFaultOnTheComparedSideSaysSo() {
        Answer answer = anyone().post(
                        "/v1/simulate", "{compareTo: {overrides: {xp: {races: {angel: null}}}}, scenario: %s}", ATTACK);
        assertThat(answer.refused(422, "invalidScenario", "/scenario/target/race")
                        .text("/detail"))
                .contains("the draft of default@1");
        anyone().post("/v1/simulate", "{compareTo: {overrides: {xp: {deathLoss: 0}}}, scenario: %s}", ATTACK)
                .refused(422, "invalidRuleset", "/compareTo/overrides/xp/deathLoss");
    }

    @Test
    void theRulesetMustExistAndHaveTheSection() {
        anyone().post("/v1/simulate", "{ruleset: 'nowhere', scenario: %s}", ATTACK)
                .refused(404, "rulesetNotFound");
        anyone().post("/v1/simulate", "{ruleset: 'default@2', scenario: %s}", ATTACK)
                .refused(404, "rulesetNotFound");
        anyone().post("/v1/simulate", "{overrides: {xp: null}, scenario: %s}", ATTACK)
                .refused(422, "sectionMissing");
    }

    @Test
    void aBatchAnswersAsSingleSimulationsDo() {
        List<JsonNode> scenarios =
                cases().map(line -> line.at("/request/scenario")).toList();
        String rulesets = "overrides: {xp: {minimumGain: 3}}, compareTo: {}";
        Answer batch = anyone().post("/v1/simulate/batch", "{%s, explain: true, scenarios: %s}", rulesets, scenarios)
                .is(200);
        assertThat(batch.at("/results"))
                .containsExactlyElementsOf(scenarios.stream()
                        .map(scenario -> anyone().post("/v1/simulate", "{%s, scenario: %s}", rulesets, scenario)
                                .body())
                        .toList());
    }

    @Test
    void aBatchHoldsTenThousandScenariosAndNoMore() {
        Answer full = anyone().post("/v1/simulate/batch", "{scenarios: %s}", Collections.nCopies(10_000, ATTACK));
        assertThat(full.each("/results", "/actor/xp")).hasSize(10_000).containsOnly("14");
        assertThat(full.text()).doesNotContain("steps");
        anyone().post("/v1/simulate/batch", "{scenarios: %s}", Collections.nCopies(10_001, ATTACK))
                .refused(400, "invalidRequest", "/scenarios");
    }

    @Test
    void aBatchPointsAtEachBadScenario() {
        anyone().post(
                        "/v1/simulate/batch",
                        "{scenarios: [%s, %s, %s]}",
                        ATTACK.replace("'human'", "'elf'"),
                        ATTACK,
                        ATTACK.replace("attack", "turn"))
                .refused(422, "invalidScenario", "/scenarios/0/actor/race", "/scenarios/2/target");
    }

    @Test
    void theGridMarksTheFloorAndTheCurrentScenario() {
        anyone().post("/v1/simulate/level-grid", """
                {scenario: %s, actorLevels: {from: 3, to: 14, step: 10}, targetLevels: {from: 4, to: 5}, compareTo: {overrides: {xp: {minimumGain: 0}}}}""", ATTACK).has("""
                {ruleset: 'default@1', rows: [
                  {actorLevel: 3, cells: [{targetLevel: 4, actorXp: 12, targetXp: 1, targetFloored: false, current: false},
                                          {targetLevel: 5, actorXp: 14, actorFloored: false, targetXp: 1, targetFloored: true, current: true}]},
                  {actorLevel: 13, cells: [{actorXp: 1, actorFloored: true, targetXp: 6, current: false}, {actorXp: 1, targetXp: 5}]}],
                 comparison: {draft: true, rows: [{cells: [{}, {targetXp: 0, targetXpDifference: 1}]}, {cells: [{actorXp: 0, actorXpDifference: 1}, {}]}]}}""");
    }

    @Test
    void theGridHasDefaultRangesAndBounds() {
        assertThat(anyone().post("/v1/simulate/level-grid", "{scenario: %s}", ATTACK)
                        .each("/rows/14/cells", "/targetLevel"))
                .hasSize(15)
                .startsWith("1");
        anyone().post(
                        "/v1/simulate/level-grid",
                        "{scenario: {action: 'sprint', actor: {level: 2, race: 'human'}}, actorLevels: {from: 2, to: 2}}")
                .has("{rows: [{cells: [{actorXp: 8, targetLevel: null, targetXp: null, current: true}]}]}");
        anyone().post("/v1/simulate/level-grid", "{scenario: %s, actorLevels: {from: 1, to: 101}}", ATTACK)
                .refused(400, "invalidRequest", "/actorLevels");
        anyone().post("/v1/simulate/level-grid", "{scenario: %s, targetLevels: {from: 2, to: 1}}", ATTACK)
                .refused(400, "invalidRequest", "/targetLevels/to");
    }

    @Test
    void theCurveShowsWhatEachPointAdds() {
        anyone().post(
                        "/v1/simulate/action-point-curve",
                        "{scenario: %s, maxActionPoints: {from: 0, to: 3}, compareTo: {overrides: {xp: {referenceActionPoints: 1}}}}",
                        ATTACK)
                .has("""
                {birthActionPoints: 1, points: [
                  {maxActionPoints: 0, perAction: 9, perCycle: 0, added: null},
                  {maxActionPoints: 1, perAction: 18, perCycle: 18, added: 18, current: false},
                  {maxActionPoints: 2, perAction: 14, perCycle: 28, unroundedPerCycle: 27, added: 10, current: true},
                  {maxActionPoints: 3, perAction: 12, perCycle: 36, added: 8}],
                 comparison: {points: [{}, {}, {perAction: 9, perActionDifference: 5, perCycleDifference: 10}, {}]}}""");
    }
}
