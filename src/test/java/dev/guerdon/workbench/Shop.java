package dev.guerdon.workbench;

import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;

/** A live realm for the Realms page: the default game with gems and one offer, and the characters a, b and c. */
final class Shop {
    static final String SUPPORT = "sam";

    private static final String RULES = """
            {loot: {currencies: {gems: {name: {en: 'Gems', fr: 'Gemmes'}}},
                    offers: {casket: {name: {en: 'Casket', fr: 'Coffret'}, cost: {gold: 30}, reward: {currencies: {gems: 3}}}}}}""";

    private Shop() {}

    static TestRealm empty() {
        return TestRealm.of(3, RULES);
    }

    /** In the transaction {@code trade}, a sold b a sword for 100 gold. Since then b has given the sword to c. */
    static TestRealm withATradeThatHasMovedOn() {
        TestRealm realm = empty();
        String sword = realm.grant("a", "{base: 'longSword'}", 1);
        realm.post("/characters/a/grants", "{materials: {iron: 4}, items: [{item: {base: 'tusk'}, quantity: 2}]}")
                .is(200);
        realm.post("/characters/a/loot-list/deposits", "{item: {base: 'battleAxe'}}")
                .is(200);
        realm.post("/characters/b/grants", "{gold: 500, reason: 'quest'}").is(200);
        realm.post("/characters/b/purchases", "{offer: 'casket'}").is(200);
        realm.post("/transactions", """
                        {id: 'trade', reason: 'market', steps: [
                          {from: 'a', to: 'b', items: [{itemId: '%s'}]}, {from: 'b', to: 'a', gold: 100}, {to: 'b', gold: 7}]}""", sword).is(200);
        realm.post("/characters/b/transfers", "{to: 'c', items: [{itemId: '%s'}]}", sword)
                .is(200);
        return realm;
    }

    static String supportKey(TestRealm realm) {
        return Shared.admin()
                .post("/v1/keys", "{name: '%s', role: 'support', realm: '%s'}", SUPPORT, realm.id())
                .text("/key");
    }
}
