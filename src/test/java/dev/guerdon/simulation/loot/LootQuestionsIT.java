package dev.guerdon.simulation.loot;

import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LootQuestionsIT {
    private static final String HUNT =
            "{monster: 'ettin', seed: '9', firstKill: %d, kills: %d, party: {members: ['b', 'a'], mode: 'random', votes: {a: 'need'}}, overrides: {loot: {tables: {ettin: {entries: {gear: {chancePercent: 50}}}}}}, compareTo: {}}";

    @Test
    void oddsAreExactAndComparable() {
        anyone().post(
                        "/v1/loot/odds",
                        "{monster: 'slime', wanted: {base: 'slimeJelly'}, overrides: {loot: {tables: {slime: {entries: {part: {chancePercent: 50}}}}}}, compareTo: {}}")
                .has("""
                        {ruleset: 'default@1', draft: true, gold: 5.0, allItems: 0.8, rarities: {common: 0.72, legendary: 0.0}, wanted: {chance: 0.5, killsFor99: 7},
                         comparison: {draft: false, wanted: {killsFor99: 11}, differences: {gold: 0.0, wanted: 0.15, items: {slimeJelly: 0.15, dagger: 0.0}}}}""");
        anyone().post(
                        "/v1/loot/sources",
                        "{wanted: {base: 'kingsOath'}, limit: 1, overrides: {loot: {tables: {wyvern: {entries: {legend: {chancePercent: 1}}}}}}, compareTo: {}}")
                .has(
                        "{total: 2, sources: [{monster: 'wyvern', odds: {chance: 0.005}, chanceDifference: 0.00475}], comparison: {sources: [{monster: 'ettin', chanceDifference: 0.0}]}}");
    }

    @Test
    void rangesFromTwoInstancesMergeIntoTheVeryAnswerOfOneRequest() {
        Answer first = anyone().post("/v1/simulate/loot", HUNT, 0, 20_000).is(200);
        Answer second = Shared.SECOND
                .anyone()
                .post("/v1/simulate/loot", HUNT, 20_000, 15_000)
                .is(200);
        Answer other = anyone().post("/v1/simulate/loot", HUNT.replace("'9'", "'8'"), 20_000, 10)
                .is(200);

        assertThat(anyone().post("/v1/simulate/loot/merge", "{parts: [%s, %s]}", second.text(), first.text())
                        .is(200)
                        .text())
                .isEqualTo(anyone().post("/v1/simulate/loot", HUNT, 0, 35_000).text());
        assertThat(first.each("/members", "/member")).containsExactly("b", "a");
        anyone().post("/v1/simulate/loot/merge", "{parts: [%s, %s]}", first.text(), first.text())
                .refused(422, "partsMismatch", "/parts/1");
        anyone().post("/v1/simulate/loot/merge", "{parts: [%s, %s]}", first.text(), other.text())
                .refused(422, "partsMismatch", "/parts/1");
        anyone().post(
                        "/v1/simulate/loot/merge",
                        "{parts: [%s, %s]}",
                        first.text(),
                        second.text().replaceFirst("Squares\":\"", "$0" + "99999999999999999999"))
                .refused(422, "partsMismatch");
    }

    @Test
    void aRulesetAgainstItselfDiffersByExactlyZeroAndADrawnSeedIsTold() {
        Answer drawn = anyone().post("/v1/simulate/loot", "{monster: 'ettin', compareTo: {ruleset: 'default@1'}}")
                .has("{comparison: {differences: {gold: 0.0, allItems: 0.0, wanted: 0.0}}}");

        assertThat(drawn.at("/comparison/differences/items"))
                .isNotEmpty()
                .allMatch(difference -> difference.asDouble() == 0);
        assertThat(anyone().post("/v1/simulate/loot", "{monster: 'ettin', seed: %s}", drawn.at("/seed"))
                        .at("/rarities"))
                .isEqualTo(drawn.at("/rarities"));
    }

    @Test
    void aRecordedLiveKillReplaysToTheSameDrops() {
        TestRealm realm =
                TestRealm.of(1, TestRealm.dropping("table: 'championGear', min: 2, max: 6", "table: 'ores', max: 5"));
        for (String monster : List.of("dummy", "dummy", "ettin", "ettin", "ettin")) {
            Answer live = realm.post("/kills", "{monster: '%s', killer: 'a'}", monster)
                    .is(200);
            Answer replayed = realm.game()
                    .post(
                            "/v1/simulate/kill",
                            "{ruleset: %s, monster: '%s', seed: %s}",
                            live.at("/ruleset"),
                            monster,
                            live.at("/seed"))
                    .has("{gold: %s}", live.at("/gold/0/amount"));

            assertThat(replayed.at("/drops").findValues("item"))
                    .isEqualTo(live.at("/drops").findValues("item"));
            assertThat(replayed.each("/drops", "/quantity")).isEqualTo(live.each("/drops", "/quantity"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            monster: 'elf'                                                      | 422 | againstRules   | /monster
            monster: 'slime', compareTo: {overrides: {loot: {monsters: {slime: null}}}} | 422 | againstRules | /monster
            monster: 'slime', seed: '9223372036854775808'                       | 400 | invalidRequest | /seed
            monster: 'slime', firstKill: 5000                                   | 400 | invalidRequest | /firstKill
            monster: 'slime', wanted: {base: 'spoon'}                           | 422 | againstRules   | /wanted/base
            monster: 'slime', wanted: {minRarity: 'shiny'}                      | 422 | againstRules   | /wanted/minRarity
            monster: 'slime', wanted: {prefix: {key: 'hit'}}                    | 422 | againstRules   | /wanted/prefix/key
            monster: 'slime', party: {members: ['a', 'a']}                      | 400 | invalidRequest | /party/members/1
            monster: 'slime', party: {members: ['a'], killer: 'b'}              | 422 | againstRules   | /party/killer
            monster: 'slime', party: {members: ['a'], votes: {b: 'need'}}       | 422 | againstRules   | /party/votes/b
            """)
    void aBadQuestionNamesItsField(String fields, int status, String code, String pointer) {
        anyone().post("/v1/simulate/loot", "{%s}", fields).refused(status, code, pointer);
    }

    @Test
    void aQuestionKeepsTheFingerprintThatTheFirstReleaseGaveIt() {
        Shared.anyone()
                .post("/v1/simulate/loot", """
        {monster: 'ettin', kills: 1, seed: '7', party: {members: ['ada', 'bo'], killer: 'bo', votes: {ada: 'need'}},
         wanted: {base: 'longSword', minRarity: 'magic', prefix: {key: 'poison', minRoll: 2}}}""")
                .has("{fingerprint: 'a257cce09cb6d542802b5de114aac2b0d8b25bd89323be839cf86ca3fd95f17c'}");
    }
}
