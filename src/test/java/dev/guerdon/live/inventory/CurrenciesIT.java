package dev.guerdon.live.inventory;

import static dev.guerdon.testing.Shared.admin;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.SmallGame;
import dev.guerdon.testing.TestRealm;
import java.util.List;
import org.junit.jupiter.api.Test;

class CurrenciesIT {
    private static final String GRANTS = "/characters/a/grants";

    @Test
    void aCurrencyIsABalanceWithALedger() {
        TestRealm realm = SmallGame.dropping();
        realm.get("/characters/a").has("{level: 1, race: 'none', currencies: {}}");

        realm.post(GRANTS, "{gold: 1, currencies: {tokens: 10, gold: 2}}")
                .has("{balances: {gold: 3, currencies: {tokens: 10, gold: null}}}");
        realm.post("/characters/a/transfers", "{to: 'b', currencies: {tokens: 4}}")
                .is(200);
        realm.refuses(409, "insufficientFunds", "/characters/a/consumptions", "{currencies: {tokens: 7}}");
        assertThat(realm.post(GRANTS, "{currencies: {tokns: 1}}")
                        .refused(422, "againstRules", "/currencies/tokns")
                        .text("/detail"))
                .contains("perhaps meant as \"tokens\"");

        realm.get("/characters/b").has("{currencies: {tokens: 4}}");
        realm.get("/characters/a/history?asset=currency")
                .has("{items: [{key: 'tokens', quantity: 4}, {key: 'tokens', quantity: 10}]}");
        realm.assertBalanced();
    }

    @Test
    void eachCurrencysSpareCoinsGoRoundByThemselves() {
        TestRealm realm = SmallGame.dropping("currency: 'gold'", "currency: 'gems'", "currency: 'tokens', min: 4");
        realm.put("/parties/trio", "{members: ['a', 'b', 'c']}").is(200);
        String kill = "{monster: 'dummy', killer: 'a', party: 'trio', near: ['b', 'c']}";

        realm.post("/kills", kill)
                .has(
                        "{currencies: {gems: 1, tokens: 4}, gold: [{amount: 1, currencies: {gems: 1, tokens: 2}}, {currencies: {gems: null, tokens: 1}}, {}]}");
        realm.post("/kills", kill).is(200);
        realm.post("/kills", kill).is(200);

        for (String member : List.of("a", "b", "c")) {
            realm.get("/characters/" + member).has("{gold: 1, currencies: {gems: 1, tokens: 4}}");
        }
        realm.post("/kills", "{monster: 'dummy', killer: 'a', currencies: {gold: 9}}")
                .has("{gold: [{amount: 9}]}");
    }

    @Test
    void aReplayKeepsWhatTheGameFixedAndRollsTheRestAgain() {
        TestRealm realm = SmallGame.dropping("currency: 'gems'", "currency: 'tokens'");
        realm.post("/kills", "{monster: 'dummy', killer: 'a', killId: 'k', currencies: {gems: 7}}")
                .has("{currencies: {gems: 7, tokens: 1}}");
        realm.post("/kills", "{monster: 'dummy', killer: 'a', killId: 'k', currencies: {gems: 8}}")
                .refused(409, "killAlreadyPaid");
        realm.get("/events?wait=5").is(200);

        admin().post(
                        "/v1/simulate/realm-replay",
                        "{realm: '%s', overrides: {loot: {tables: {dummy: {entries: {e0: {min: 2}, e1: {min: 3}}}}}}}",
                        realm.id())
                .has("{kills: {changed: 1, currencies: {gems: {before: 7, after: 7}, tokens: {before: 1, after: 3}}}}");
    }

    @Test
    void whatIsNotTradeableNeverPassesToAnotherCharacter() {
        TestRealm realm = SmallGame.dropping("item: 'sword'");
        realm.post(GRANTS, "{gold: 5, currencies: {gems: 5}}").is(200);
        Answer kill = realm.post("/kills", "{monster: 'dummy', killer: 'a'}");
        String pickups = "/ground/" + kill.text("/drops/0/groundItem") + "/pickups";

        realm.get("/ground").has("{items: [{onlyFor: 'a', stack: {item: {tradeable: false}}}]}");
        realm.refuses(422, "notTradeable", pickups, "{character: 'b'}");
        realm.post(pickups, "{character: 'a'}").is(200);
        realm.refuses(
                422,
                "notTradeable",
                "/characters/a/transfers",
                "{to: 'b', gold: 5, items: [{itemId: '%s'}]}",
                kill.text("/drops/0/itemId"));

        realm.publish("{loot: {currencies: {gems: null}, tables: {golem: {entries: {gems: null}}}}}")
                .has("{warnings: [{code: 'keyRemoved'}]}");
        realm.refuses(422, "notTradeable", "/characters/a/transfers", "{to: 'b', currencies: {gems: 1}}");
        realm.post("/characters/a/consumptions", "{currencies: {gems: 5}}").is(200);
    }

    @Test
    void theForgeMayChargeACurrencyForEquipmentWithNoPool() {
        TestRealm realm = SmallGame.dropping();
        String sword = realm.grant("a", "{base: 'sword'}", 1);
        realm.publish("""
                {loot: {types: {blade: {qualityAdds: 'damage'}}, items: {sword: {type: 'blade'}},
                        qualities: {plain: {name: {en: 'Plain'}, rank: 0},
                                    fine: {name: {en: 'Fine'}, rank: 1, damage: 2, forge: {gold: 0, materials: {}, currencies: {gems: 3}, seconds: 0}}}}}""");
        realm.refuses(409, "insufficientFunds", "/characters/a/forge-orders", "{itemId: '%s'}", sword);
        realm.post(GRANTS, "{currencies: {gems: 4}}").is(200);

        realm.post("/characters/a/forge-orders", "{itemId: '%s'}", sword)
                .has("{currencies: {gems: 3}, result: {item: {name: 'Fine Sword', damageBonus: 2}}}");
        realm.get("/characters/a").has("{currencies: {gems: 1}}");
    }

    @Test
    void aCharacterNeedsARaceOnlyOnceAnXpRuleReadsIt() {
        TestRealm realm = TestRealm.of(0, "{}");

        realm.put("/characters/a", "{}").has("{level: 1, race: 'none', currencies: null}");

        realm.post("/kills", "{monster: 'slime', killer: 'a'}").has("{currencies: null}");
        realm.post("/xp-awards", "{action: 'sprint', actor: 'a'}").refused(422, "invalidScenario", "/actor/race");
    }
}
