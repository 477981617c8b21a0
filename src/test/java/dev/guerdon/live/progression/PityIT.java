package dev.guerdon.live.progression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PityIT {
    private static final String RULES = """
            {loot: {items: {star: {name: {en: 'Star <b>&'}, stack: 99}, dust: {name: {en: 'Dust', fr: 'Poussière'}, stack: 99}, secret: {name: {en: 'Secret'}}},
              monsters: {boss: {name: {en: 'Boss'}, table: 'boss'}},
              offers: {wish: {reward: {table: 'boss'}}},
              tables: {boss: {pick: 'each', published: true, entries: {star: {item: 'star', chance: '1/1000000000000', pity: {certainAt: 4}, otherwise: 'rest'}}},
                       rest: {pick: 'one', entries: {dust: {item: 'dust', weight: 1}}}}}}""";
    private static final String KILL = "{monster: 'boss', killer: 'a', party: 'realm', near: ['b']}";

    private final TestRealm realm = TestRealm.withRules(RULES, 2);

    private void assertCount(String character, int tries) {
        realm.get("/characters/" + character + "/pity").has("{counters: {'boss/star': %d}}", tries);
    }

    @Test
    void theKillersCountRisesWithEachMissAndResetsAtTheDrop() {
        for (int misses = 0; misses < 4; misses++) {
            assertCount("a", misses);
            realm.post("/kills", KILL)
                    .has("{pity: {'boss/star': %d}, drops: [{itemId: '%s'}]}", misses, misses == 3 ? "star" : "dust");
        }
        assertCount("a", 0);
        assertCount("b", 0);
    }

    @Test
    void aRetriedOrRacingKillMovesTheCountOnce() {
        Together.run(
                6,
                i -> realm.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                        .post("/kills", "{killId: 'same', monster: 'boss', killer: 'a'}")
                        .is(200));
        assertCount("a", 1);

        List<String> drops = Together.run(
                9,
                i -> realm.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                        .post("/kills", KILL)
                        .text("/drops/0/itemId"));
        assertThat(drops).filteredOn("star"::equals).hasSize(2);
        assertCount("a", 2);
    }

    @Test
    void whoeverOpensTheTableMovesItsOwnCountAndARefusalMovesNone() {
        realm.post("/characters/b/purchases", "{offer: 'wish', times: 5}").has("{received: {pity: {'boss/star': 0}}}");
        realm.post("/transactions", "{steps: [{to: 'b', table: 'boss'}]}").has("{steps: [{pity: {'boss/star': 1}}]}");
        realm.refuses(
                409, "insufficientFunds", "/transactions", "{steps: [{to: 'b', table: 'boss'}, {from: 'b', gold: 1}]}");

        realm.asPlayer("b").get("/characters/b/pity").has("{counters: {'boss/star': 2}}");
        realm.get("/characters/b/bag").has("{items: [{itemId: 'dust', quantity: 5}, {itemId: 'star', quantity: 1}]}");
        realm.get("/characters/b/export").has("{pity: {'boss/star': 2}}");
    }

    @Test
    void aCountSurvivesPublishesAndOneThatDisappearsIsWarnedOf() {
        realm.post("/kills", KILL).is(200);
        realm.publish("{loot: {tables: {boss: {entries: {star: {pity: {counter: 'other'}}}}}}}")
                .has("{warnings: [{}, {code: 'pityCounterRemoved', pointer: '/loot/tables/boss/entries/star/pity'}]}");
        realm.get("/characters/a/pity").has("{counters: {'boss/star': 1, other: 0}}");

        realm.publish(
                "{loot: {tables: {boss: {entries: {star: {scale: 'partySize > 1', pity: {counter: 'boss/star', certainAt: 2}}}}}}}");
        realm.post("/kills", "{monster: 'boss', killer: 'a'}").has("{pity: null, drops: [{itemId: 'dust'}]}");
        realm.post("/kills", KILL).has("{drops: [{itemId: 'star'}]}");
    }

    @Test
    void theChanceOfEachTryIsGivenWithAndWithoutPity() {
        Shared.anyone().post("/v1/loot/chance-by-try", """
                {overrides: {loot: {tables: {t: {pick: 'each', entries: {e: {item: 'tusk', chance: '1/2', pity: {from: 2, add: '1/4'}}}}}}},
                 table: 't', wanted: {base: 'tusk'}}""").has("""
                {tries: [{chance: 0.5}, {chance: 0.75, cumulative: 0.875, cumulativeWithoutPity: 0.75}, {number: 3, chance: 1.0, chanceWithoutPity: 0.5}]}""");
    }

    @Test
    void anyoneMayReadAPublishedTablesOddsAndNothingElseOfAPrivateRuleset() {
        String odds = "/v1/rulesets/" + realm.id() + "/odds/";
        Shared.anyone().get("/v1/rulesets/" + realm.id()).is(401);
        Answer shown = Shared.anyone().get(odds + "boss").has("""
                {outcomes: [{key: 'star', baseChance: 1e-12, longRunChance: 0.25, mostDraws: 4}, {key: 'dust', baseChance: 1.0, longRunChance: 0.75, mostDraws: null}],
                 guarantees: ['Star <b>&: certain on try 4 since it last dropped.']}""");
        assertThat(shown.text()).doesNotContain("ecret", "rest");

        Answer page = Shared.anyone()
                .with("Accept", "text/html,*/*;q=0.8")
                .with("Accept-Language", "fr")
                .get(odds + "boss")
                .is(200);
        assertThat(page.header("Content-Type")).startsWith("text/html");
        assertThat(page.text())
                .contains("Star &lt;b&gt;&amp;", "Poussière", "0,0000000001")
                .doesNotContain("<b>", "<script");
        Stream.of(
                        odds + "rest",
                        odds + "nothing",
                        "/v1/rulesets/nowhere/odds/boss",
                        "/v1/rulesets/" + realm.id() + "@9/odds/boss")
                .forEach(path -> Shared.anyone().get(path).refused(404, "oddsNotPublished"));

        realm.publish("{loot: {tables: {boss: {entries: {star: {scale: '4242 / (level - 1)'}}}}}}");
        assertThat(Shared.anyone()
                        .get(odds + "boss")
                        .refused(422, "formulaFailed")
                        .text())
                .doesNotContain("4242");
        Shared.anyone().get(odds + "boss?level=2").is(200);
    }

    @Test
    void aPlayerWithNoKeyReadsTheOddsOfTenPulls() {
        realm.publish("""
                {loot: {tables: {
                  ten: {pick: 'each', published: true, entries: {n: {table: 'pull', chance: '1/1', min: 10, max: 10}}},
                  pull: {pick: 'each', entries: {a: {table: 'top', chance: '6/1000', pity: {from: 74, add: '6/100', certainAt: 90}, otherwise: 'low'}}},
                  top: {pick: 'each', entries: {a: {item: 'star', chance: '1/2', pity: {certainAt: 2}, otherwise: 'rest'}}},
                  low: {pick: 'each', entries: {b: {item: 'secret', chance: '51/1000', pity: {certainAt: 10}}}}}}}""");
        Shared.anyone()
                .get("/v1/rulesets/" + realm.id() + "/odds/ten")
                .has("{outcomes: [{key: 'dust'}, {key: 'star', mostDraws: 18}, {key: 'secret'}]}");
    }

    @Test
    void aSharedCountPromisesOnlyOneOfItsPrizes() {
        realm.publish("""
                {loot: {tables: {pair: {pick: 'each', published: true, entries: {
                  a: {item: 'star', chance: '1/10', pity: {certainAt: 5, counter: 'x'}},
                  b: {item: 'dust', chance: '1/20', pity: {certainAt: 8, counter: 'x'}}}}}}}""");
        assertThat(Shared.anyone()
                        .get("/v1/rulesets/" + realm.id() + "/odds/pair")
                        .each("/guarantees", ""))
                .singleElement()
                .asString()
                .endsWith("One of them is certain by try 8.");
    }
}
