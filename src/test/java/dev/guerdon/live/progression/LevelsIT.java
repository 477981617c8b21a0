package dev.guerdon.live.progression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.util.List;
import org.junit.jupiter.api.Test;

class LevelsIT {
    private static final String RULES = """
            {progression: {
              tracks: {base: {totals: [0, 100, 300, 600], rewards: {'2': {gold: 10}, '3': {gold: 20, items: {gem: 3}, table: 'chest'}}}, steps: {}},
              awards: {hunting: {track: 'base', onKill: true, steps: [{name: 'amount', formula: 'monster.xp * level / partyLevels'}]},
                       quest: {track: 'base', inputs: {size: 50, parts: 1}, steps: [{name: 'amount', formula: 'size / parts'}]}}},
             loot: {bagSlots: 2, items: {gem: {name: {en: 'Gem'}}}, monsters: {rat: {name: {en: 'Rat'}, minGold: 1, values: {xp: 90}}},
               tables: {chest: {pick: 'each', entries: {e: {currency: 'gold', chance: '1/1', min: 1000}}}}}}""";

    private final TestRealm realm = TestRealm.withRules(RULES, 2);

    private List<String> levelEvents() {
        return realm.events("levelReached").stream()
                .map(event -> event.get("character").asText() + event.get("level"))
                .toList();
    }

    @Test
    void oneGainPaysEveryLevelThatItPassesAndMailsWhatDoesNotFit() {
        realm.get("/characters/a")
                .has(
                        "{tracks: {base: {xp: 0, level: 1, nextLevelAt: 100}, steps: {xp: 0, level: 1, nextLevelAt: null}}}");
        realm.post("/characters/a/awards", "{award: 'quest', inputs: {size: 5000}}")
                .has("""
                {amount: 5000, xp: 5000, level: 4, levelsReached: [{level: 2, reward: {gold: 10}},
                  {level: 3, reward: {gold: 1020, items: [{itemId: 'gem', quantity: 3}], mailed: [{itemId: 'gem', quantity: 1}]}}, {level: 4, reward: null}]}""");

        realm.get("/characters/a").has("{gold: 1030, level: 1, tracks: {base: {xp: 5000, level: 4}}}");
        assertThat(levelEvents()).containsExactly("a2", "a3", "a4");
        assertThat(realm.get("/characters/a/history?asset=gold").each("/items", "/reference"))
                .containsOnly("base/2", "base/3");
        realm.get("/characters/a/history?asset=base")
                .has("{items: [{cause: 'award', reference: 'quest', asset: 'track', key: 'base', quantity: 5000}]}");
        realm.assertBalanced();
    }

    @Test
    void aLevelIsRewardedOnceEvenIfItIsLostOrReversedOrRacedFor() {
        String grant = realm.transact("[{to: 'a', tracks: {base: 100}}]");
        realm.post("/transactions/" + grant + "/reversal", "{}").has("{whole: true}");
        realm.get("/characters/a").has("{gold: 10, tracks: {base: {xp: 0, level: 1}}}");
        realm.post("/characters/a/grants", "{tracks: {base: 100}}").has("{levelsReached: null, balances: {gold: 10}}");
        realm.post("/characters/a/consumptions", "{tracks: {base: 1}}").has("{balances: {tracks: {base: {level: 1}}}}");

        Together.run(
                8,
                i -> realm.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                        .post("/characters/b/awards", "{award: 'quest', inputs: {size: 30}}")
                        .is(200));
        realm.get("/characters/b").has("{gold: 10, tracks: {base: {xp: 240, level: 2}}}");
        assertThat(levelEvents()).containsExactly("a2", "b2");
    }

    @Test
    void aNewCurveTakesNothingBackAndPaysWhatIsDueAtTheNextGain() {
        realm.post("/characters/a/grants", "{tracks: {base: 150}}")
                .has("{levelsReached: [{level: 2}], balances: {gold: 10}}");
        realm.publish("{progression: {tracks: {base: {totals: [0, 200, 300, 600]}}}}");
        realm.post("/characters/a/grants", "{tracks: {base: 50}}").has("{levelsReached: null, balances: {gold: 10}}");

        realm.publish("{progression: {tracks: {base: {totals: [0, 10, 20, 600]}}}}");
        realm.post("/characters/a/grants", "{gold: 1, tracks: {steps: 1}}")
                .has("{levelsReached: null, balances: {gold: 11, tracks: {base: {level: 3}}}}");
        realm.post("/characters/a/grants", "{tracks: {base: 1}}")
                .has("{levelsReached: [{level: 3}], balances: {gold: 1031}}");
    }

    @Test
    void aKillPaysEachMemberPresentByTheLevelsFromBeforeIt() {
        realm.post("/characters/a/grants", "{tracks: {base: 290}}").is(200);
        String kill = "{killId: 'k', monster: 'rat', killer: 'b', party: 'realm', near: ['a']}";
        Answer first = realm.post("/kills", kill).has("""
                {level: 1, partySize: 2, levelsReached: [{character: 'a', level: 3}],
                 awards: [{character: 'a', amount: 60, xp: 350, level: 3, levelBefore: 2, partyLevels: 3}, {character: 'b', amount: 30}]}""");

        assertThat(realm.post("/kills", kill).text()).isEqualTo(first.text());
        realm.get("/characters/b").has("{tracks: {base: {xp: 30}}}");
    }

    @Test
    void aFormulaThatFailsPaysNothing() {
        assertThat(realm.refuses(422, "formulaFailed", "/characters/a/awards", "{award: 'quest', inputs: {parts: 0}}")
                        .text("/detail"))
                .contains("size / parts", "division by zero", "size = 50, parts = 0");
        realm.publish(
                "{progression: {awards: {hunting: {steps: [{name: 'amount', formula: '1 / (partySize - 1)'}]}}}}");
        realm.refuses(422, "formulaFailed", "/kills", "{monster: 'rat', killer: 'a'}");
    }

    @Test
    void xpIsGrantedOnlyOnKnownTracksAndNeverChangesHands() {
        realm.post("/characters/a/grants", "{tracks: {bsae: 1}}").refused(422, "againstRules", "/tracks/bsae");
        realm.post("/transactions", "{steps: [{to: 'a', tracks: {base: 5}}, {from: 'a', to: 'b', tracks: {base: 5}}]}")
                .refused(422, "againstRules", "/steps/1/tracks/base");
        realm.refuses(409, "insufficientFunds", "/characters/a/consumptions", "{tracks: {base: 1}}");
    }

    @Test
    void anImportedCharacterIsNotRewardedForTheLevelsThatItBrings() {
        realm.post("/characters", "{characters: [{id: 'c', tracks: {base: 299}}]}")
                .is(200);
        realm.post("/characters/c/grants", "{tracks: {base: 1}}").has("{levelsReached: [{level: 3}]}");
        realm.get("/characters/c/export").has("{highestLevels: {base: 3}}");
    }

    @Test
    void aTrackNamedXpIsTheSourceGamesBalanceAndGivesTheLevel() {
        TestRealm source =
                TestRealm.of(2, "{progression: {tracks: {xp: {totals: [0, 1, 1000], rewards: {'2': {gold: 7}}}}}}");
        source.get("/characters/a").has("{level: 1}");
        Answer blow = source.post("/xp-awards", "{action: 'attack', actor: 'a', target: {level: 1, race: 'human'}}")
                .has("{levelsReached: [{character: 'a', track: 'xp', level: 2}]}");

        source.get("/characters/a")
                .has("{level: 2, gold: 7, xp: %d, tracks: {xp: {xp: %1$d, level: 2}}}", blow.number("/actor/xp"));
        source.post("/xp-awards", "{action: 'sprint', actor: 'a'}").is(200);
        assertThat(source.events("xpAwarded").stream()
                        .map(event -> event.at("/scenario/actor/level").asInt()))
                .containsExactly(1, 2);
    }

    @Test
    void whereTheGameKeepsTheBagsARewardsItemsAreMailed() {
        TestRealm external = TestRealm.on(
                Shared.FIRST,
                1,
                "{progression: {tracks: {t: {totals: [0, 1], rewards: {'2': {items: {tusk: 2}}}}}}}",
                true);
        external.post("/characters/a/grants", "{tracks: {t: 1}, items: [{item: {base: 'tusk'}}], freeSlots: 9}")
                .has("{mailed: null, levelsReached: [{reward: {mailed: [{itemId: 'tusk', quantity: 2}]}}]}");
    }
}
