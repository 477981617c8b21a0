package dev.guerdon.simulation.levels;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.Starters;
import dev.guerdon.testing.TestRealm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelSimulationIT {
    private static final String RPG = Starters.publish("rpg", true);
    private static final String DOUBLED =
            "{progression: {awards: {hunting: {steps: [{name: 'amount', formula: '2 * monster.xp / partySize'}]}}}}";

    private static Answer ask(String route, String fields, Object... holes) {
        return Shared.anyone().post("/v1/" + route, "{ruleset: '" + RPG + "', " + fields + "}", holes);
    }

    @Test
    void anAwardShowsEachStepWithItsValues() {
        ask("simulate/award", "award: 'hunting', level: 2, partySize: 7, monster: 'wolf', modifiers: {xpPercent: 150}")
                .has("""
                {amount: 16, track: 'xp', text: 'The last step gives 10.714286, and modifiers of 150% make that 16.071429. Rounded down, 16 XP is paid.',
                 steps: [{name: 'share', formula: 'monster.xp / partySize', values: {'monster.xp': 60, partySize: 7}, filledIn: '60 / 7', result: 8.571429, exactResult: '60/7'},
                         {name: 'amount', exactResult: '75/7'}]}""");
    }

    @Test
    void whatARequestGetsWrongIsNamed() {
        ask("simulate/levels", "track: 'renwon'").refused(422, "againstRules", "/track");
        ask("simulate/award", "award: 'hunting'").refused(422, "againstRules", "/monster");
        ask("simulate/award", "award: 'quest', inputs: {dificulty: 2}")
                .refused(422, "againstRules", "/inputs/dificulty");
        ask("simulate/award", "award: 'quest', inputs: {difficulty: 1e15}").refused(422, "formulaFailed");
        Shared.anyone()
                .sendJson(
                        "POST",
                        "/v1/simulate/award",
                        "{\"ruleset\": \"%s\", \"award\": \"quest\", \"inputs\": {\"difficulty\": 1e-99999}}"
                                .formatted(RPG))
                .is(400);
    }

    @Test
    void aGridCoversTheLevelsAndTheBestiary() {
        ask("simulate/award-grid", "award: 'hunting', levels: [1, 10]")
                .has(
                        "{rows: [{monster: 'drake', amounts: [1125, 1125]}, {monster: 'rat', amounts: [12, 1]}, {monster: 'wolf', amounts: [75, 30]}]}");
        ask("simulate/award-grid", "award: 'quest', inputs: {difficulty: 3}")
                .has("{levels: [1, 2, 3, 4, 5], rows: [{monster: null, amounts: [450, 450, 450, 450, 450]}]}");
        ask("simulate/award-grid", "award: 'hunting', levels: %s", Collections.nCopies(7000, 1))
                .refused(422, "tooMuchWork");
    }

    @Test
    void theKillsToEachLevelAreThoseThatALiveCharacterNeeds() {
        Answer planned = ask(
                        "simulate/levelling", "track: 'xp', monsters: [{monster: 'wolf', toLevel: 3}], killsPerHour: 2")
                .has("{stuckAt: 4}");
        TestRealm realm = TestRealm.withRules(Starters.rules("rpg"), 1);
        List<String> killsAtEachLevel = new ArrayList<>();
        for (int kills = 1; killsAtEachLevel.size() < 3; kills++) {
            if (realm.post("/kills", "{monster: 'wolf', killer: 'a'}")
                    .is(200)
                    .body()
                    .has("levelsReached")) {
                killsAtEachLevel.add(Integer.toString(kills));
            }
        }
        assertThat(planned.each("/levels", "/kills")).isEqualTo(killsAtEachLevel);
        assertThat(planned.at("/levels/0/hours").asDouble()).isEqualTo(0.5);
    }

    @Test
    void anImpactReportMeasuresCurvesAwardsAndKills() {
        Answer ofAward =
                ask("simulate/impact", "limit: 100, overrides: %s", DOUBLED).has("{warnings: []}");
        assertThat(ofAward.each("/progression/changes", "/text"))
                .contains(
                        "Wolf: XP of the award hunting at level 1",
                        "Hero: kills to reach level 30, on an even mix of monsters");

        ask(
                        "simulate/impact",
                        "overrides: {progression: {tracks: {renown: {totals: [0, 200, 800, 2500, 7000], rewards: {'2': {gold: 5}}}}}}")
                .has(
                        "{progression: {changes: [{measure: 'levelReward', after: 5.0}, {measure: 'levelTotal', subject: ['renown', '5'], before: 6000.0, after: 7000.0}]}}");
        assertThat(ask("simulate/impact", "overrides: {loot: {monsters: {rat: {values: {xp: 24}}}}}")
                        .has("{warnings: []}")
                        .each("/progression/changes", "/subject/1"))
                .contains("rat");
        ask("simulate/impact", "overrides: {loot: {tables: {beast: {entries: {potion: {scale: '1 / (level - 1)'}}}}}}")
                .has(
                        "{warnings: [{code: 'notCalculated', pointer: '/loot/monsters/rat'}, {code: 'notCalculated'}, {code: 'changeNotMeasured'}]}");
    }

    @Test
    void recordedKillsReplayToTheSameDropsAndXp() {
        TestRealm realm = TestRealm.withRules(Starters.rules("rpg"), 3);
        Random random = new Random(18);
        long paid = 0;
        for (int kill = 0; kill < 60; kill++) {
            if (kill % 10 == 5) {
                realm.put(
                                "/modifiers/m" + kill % 3,
                                "{characters: ['%s'], xpPercent: %d, dropPercent: %d}",
                                TestRealm.name(random.nextInt(3)),
                                random.nextInt(300),
                                random.nextInt(900))
                        .is(200);
            }
            Answer live = realm.post(
                            "/kills",
                            "{monster: '%s', killer: '%s', party: 'realm', near: %s}",
                            List.of("rat", "wolf", "drake").get(random.nextInt(3)),
                            TestRealm.name(random.nextInt(2)),
                            random.nextBoolean() ? "['c']" : "[]")
                    .is(200);
            paid += live.each("/awards", "/amount").stream()
                    .mapToLong(Long::parseLong)
                    .sum();
            ObjectNode again = ((ObjectNode) live.body())
                    .retain("ruleset", "monster", "seed", "level", "partySize", "modifiers", "pity");
            assertThat(realm.game().post("/v1/simulate/kill", again.toString()).each("/drops", "/item/base"))
                    .isEqualTo(live.each("/drops", "/item/base"));
        }
        realm.post("/characters/a/awards", "{award: 'quest', inputs: {difficulty: 1.5}}")
                .has(
                        "{amount: %s}",
                        realm.game()
                                .post(
                                        "/v1/simulate/award",
                                        "{ruleset: '%s', award: 'quest', inputs: {difficulty: 1.5}, modifiers: {xpPercent: %s}}",
                                        realm.id(),
                                        realm.post("/kills", "{monster: 'rat', killer: 'a', gold: 0}")
                                                .body()
                                                .at("/modifiers/xpPercent")
                                                .asText("100"))
                                .number("/amount"));
        Shared.awaitIdle();

        Answer same = Shared.admin()
                .post("/v1/simulate/realm-replay", "{realm: '%s'}", realm.id())
                .has(
                        "{kills: {replayed: 61, changed: 0, skipped: 0}, trackAwards: {replayed: 62, changed: 0, skipped: 0}}");
        assertThat(same.number("/trackAwards/tracks/xp/after")).isGreaterThanOrEqualTo(paid);
        Answer doubled = Shared.admin()
                .post("/v1/simulate/realm-replay", "{realm: '%s', overrides: %s}", realm.id(), DOUBLED)
                .has("{kills: {changed: 0}}");
        assertThat(doubled.number("/trackAwards/awards/hunting/after"))
                .isGreaterThan(same.number("/trackAwards/awards/hunting/before"));
    }

    @Test
    void everyStatelessXpRouteTakesModifiers() {
        String scenario =
                "{action: 'attack', actor: {level: 5, race: 'human'}, target: {level: 5, race: 'human', dies: true}}";
        Answer plain = Shared.anyone().post("/v1/simulate", "{scenario: %s}", scenario);
        Answer boosted = Shared.anyone()
                .post("/v1/simulate", "{scenario: %s, modifiers: {xpPercent: 1000}}", scenario)
                .has("{target: {xp: %d}}", plain.number("/target/xp"));
        assertThat(boosted.each("/actor/steps", "/code")).contains("modifiers");
        assertThat(boosted.number("/actor/xp")).isCloseTo(10 * plain.number("/actor/xp"), within(10L));

        for (String route : List.of("batch", "level-grid", "action-point-curve", "progression")) {
            String fields = route.equals("batch")
                    ? "scenarios: [" + scenario + "]"
                    : route.equals("progression")
                            ? "seed: '1', runs: 2, actions: [{action: 'sprint'}]"
                            : "scenario: " + scenario;
            assertThat(Shared.anyone()
                            .post("/v1/simulate/" + route, "{%s, modifiers: {xpPercent: 1000}}", fields)
                            .is(200)
                            .text())
                    .isNotEqualTo(Shared.anyone()
                            .post("/v1/simulate/" + route, "{%s}", fields)
                            .is(200)
                            .text());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rpg", "gacha"})
    void aStarterGoesThroughAWorkbookAndThroughCsvUnchanged(String starter) {
        String name = Starters.publish(starter, true);
        for (String language : List.of("en", "fr")) {
            Client reader = Shared.anyone().with("Accept-Language", language);
            byte[] workbook = reader.post("/v1/exports", "{ruleset: '%s', labels: true}", name)
                    .is(200)
                    .response()
                    .asByteArray();
            assertChangesNothing(
                    name, reader.send("POST", "/v1/imports?replace=" + name, "application/octet-stream", workbook));
        }
        for (String table : List.of(
                "tracks",
                "levelRewards",
                "levelRewardItems",
                "levelRewardCurrencies",
                "awards",
                "awardInputs",
                "lookups",
                "dropEntries",
                "dropTables")) {
            byte[] file = Shared.anyone()
                    .post("/v1/exports/" + table, "{ruleset: '%s', separator: 'semicolon'}", name)
                    .is(200)
                    .response()
                    .asByteArray();
            assertChangesNothing(
                    name, Shared.anyone().send("POST", "/v1/imports/" + table + "?replace=" + name, "text/csv", file));
        }
    }

    private static void assertChangesNothing(String ruleset, Answer imported) {
        Shared.anyone()
                .post(
                        "/v1/rulesets/" + ruleset + "/validation",
                        "{overrides: %s}",
                        imported.is(200).at("/overrides"))
                .has("{valid: true, changes: []}");
    }

    @Test
    void stepsAreTypedInACellAsNamesAndFormulas() {
        BiFunction<String, String, Answer> imported =
                (table, csv) -> Shared.anyone().send("POST", "/v1/imports/" + table, "text/csv", csv.getBytes(UTF_8));
        imported.apply("awards", "award,track,steps\nq,t,\"a = max(1, level)\n b=a >= 2;\"")
                .has(
                        "{overrides: {progression: {awards: {q: {steps: [{name: 'a', formula: 'max(1, level)'}, {name: 'b', formula: 'a >= 2'}]}}}}}");
        assertThat(imported.apply("awards", "award,track,steps\nq,t,50 * level")
                        .refused(422, "invalidSpreadsheet")
                        .text())
                .contains("amount = 50 * level");
        assertThat(imported.apply("tracks", "track,maxLevel,step\nt,5,2 * * level")
                        .refused(422, "invalidSpreadsheet")
                        .text())
                .contains("at column 5");
        imported.apply("awards", "award,track,steps\nq,t,level == 3").refused(422, "invalidSpreadsheet");
        imported.apply("tracks", "track,totals\nt,\"0, 300, 900, 2,700\"").refused(422, "invalidSpreadsheet");
    }

    @Test
    void aFormulaMayBeWrittenAsANumber() {
        ask("simulate/levels", "track: 't', overrides: {progression: {tracks: {t: {maxLevel: 3, step: 100.5}}}}")
                .has("{totals: [0, 100, 201]}");
    }

    @Test
    void aLookupGoesWithItsLastRow() {
        String validation = "/v1/rulesets/" + RPG + "/validation";
        Shared.anyone()
                .post(validation, "{overrides: {progression: {lookups: {g: {'1': null}}}}}")
                .has("{valid: true, changes: []}");
        ObjectNode rows =
                (ObjectNode) Shared.anyone().get("/v1/rulesets/" + RPG).at("/rules/progression/lookups/gap");
        rows.propertyStream().toList().forEach(row -> rows.putNull(row.getKey()));
        assertThat(Shared.anyone()
                        .post(validation, "{overrides: {progression: {lookups: {gap: %s}}}}", rows)
                        .text())
                .contains("unknown lookup");
    }
}
