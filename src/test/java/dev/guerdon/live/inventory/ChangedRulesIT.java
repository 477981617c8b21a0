package dev.guerdon.live.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** What becomes of stored items when a new version changes the rows that they were made from. */
class ChangedRulesIT {
    private static final String BAG = "/characters/a/bag";
    private static final String FORGE = "/characters/a/forge-orders";
    private static final String FREE = "{gold: 0, materials: {}, seconds: 0}";
    private static final String CRUDE_BELOW_COMMON = """
            {loot: {qualities: {crude: {name: {en: 'Crude', fr: 'Grossier'}, rank: 0},
                                common: {rank: 1, damage: 7, forge: {gold: 0, materials: {}, seconds: 0}},
                                masterwork: {rank: 2}, flawless: {rank: 3}}}}""";

    private final TestRealm realm = TestRealm.of(2, "{}");

    private Answer forge(String itemId) {
        realm.post("/characters/a/grants", "{gold: 10000, materials: {iron: 20, coal: 5, mithril: 5}}")
                .is(200);
        return realm.post(FORGE, "{itemId: '%s'}", itemId);
    }

    @Test
    void aCommonPieceStaysCommonWhenALowerQualityIsAdded() {
        String sword = realm.grant("a", "{base: 'longSword'}", 1);
        realm.publish(CRUDE_BELOW_COMMON);
        realm.get(BAG).has("{items: [{item: {quality: 'common', name: 'Long Sword', damageBonus: 7}}]}");
        realm.post("/characters/a/upgrades", "{itemId: '%s', upgrade: 1}", sword)
                .has("{stack: {item: {quality: 'common'}}}");
        forge(sword).has("{result: {item: {quality: 'masterwork'}}}");
    }

    @Test
    void aCommonPieceStaysCommonWhenCommonIsRemoved() {
        String sword = realm.grant("a", "{base: 'longSword'}", 1);
        realm.publish("{loot: {qualities: {common: null}}}");
        realm.get(BAG).has("{items: [{item: {quality: 'common', damageBonus: 0, ruleset: '%s@1'}}]}", realm.id());
        forge(sword).has("{result: {item: {quality: 'masterwork'}}}");
    }

    @Test
    void theLowestQualityStaysOutOfTheColumnThatTheFirstReleasePrints() throws SQLException {
        String sword = realm.grant("a", "{base: 'longSword'}", 1);
        realm.post("/characters/a/upgrades", "{itemId: '%s', upgrade: 1}", sword)
                .is(200);
        assertThat(Shared.DATABASE.sql("select quality is null from equipment where id = '" + sword + "'"))
                .containsExactly("t");
    }

    @Test
    void piecesMadeAtDifferentLowestQualitiesDoNotShareARow() {
        String deposits = "/characters/a/loot-list/deposits";
        String common = realm.post(deposits, "{item: {base: 'longSword'}}").text("/items/0/itemId");
        realm.publish(CRUDE_BELOW_COMMON);
        realm.post(deposits, "{item: {base: 'longSword'}}").is(200);
        assertThat(realm.get("/characters/a/loot-list").each("/items", "/item/quality"))
                .containsExactly("common", "crude");
        realm.post("/characters/a/loot-list/claims", "{itemId: '%s'}", common).is(200);
        realm.refuses(409, "itemNotHeld", "/characters/a/loot-list/claims", "{itemId: '%s'}", common);
    }

    @Test
    void anOrderForAPropertyKeepsTheOnlyQualityThatThereWas() {
        realm.publish("{loot: {qualities: {masterwork: null, flawless: null}, properties: {runic: {forge: "
                + "{gold: 0, materials: {mithril: null, runeDust: null}, seconds: 0}}}}}");
        String order = realm.post(FORGE, "{itemId: '%s', property: 'runic'}", realm.grant("a", "{base: 'mace'}", 1))
                .text("/id");
        realm.publish("{loot: {qualities: {crude: {name: {en: 'Crude', fr: 'Grossier'}, rank: 0},"
                + " common: {rank: 1, forge: " + FREE + "}}}}");
        realm.get(FORGE).has("{items: [{result: {item: {quality: 'common'}}}]}");
        realm.post(FORGE + "/" + order + "/collection", "{}").is(200);
        realm.get(BAG).has("{items: [{item: {quality: 'common', name: 'Runic Mace'}}]}");
    }

    @Test
    void theForgeRaisesARenamedQualityPastItsReplacement() {
        String sword = realm.grant("a", "{base: 'longSword'}", 1);
        realm.publish("{loot: {qualities: {common: null, plain: {name: {en: 'Plain', fr: 'Simple'}, rank: 0}}}}");
        forge(sword).has("{result: {item: {quality: 'masterwork'}}}");
    }

    @Test
    void aRemovedQualityKeepsItsPlaceWhenTheOthersAreRenumbered() {
        String first = realm.grant("a", "{base: 'longSword', quality: 'masterwork'}", 1);
        String second = realm.grant("a", "{base: 'longSword', quality: 'masterwork'}", 1);
        realm.publish("{loot: {qualities: {masterwork: null, flawless: {rank: 1}}}}");
        forge(first).has("{result: {item: {quality: 'flawless'}}}");
        realm.publish("{loot: {qualities: {common: {rank: 10, forge: " + FREE + "}, flawless: {rank: 20}}}}");
        forge(second).has("{result: {item: {quality: 'flawless'}}}");
    }

    @Test
    void aPieceStaysAPieceAndAStackAStack() {
        realm.grant("a", "{base: 'longSword', quality: 'flawless', prefix: {key: 'poison', roll: 2}, upgrade: 3}", 1);
        realm.grant("a", "{base: 'tusk'}", 2);
        realm.publish("{loot: {items: {longSword: {type: 'monsterPart'}, tusk: {type: 'weapon'}},"
                + " qualities: {common: {damage: 5}}}}");
        realm.get(BAG).has("""
                {items: [{item: {type: 'monsterPart', quality: 'flawless', prefix: {key: 'poison', roll: 2}, upgrade: 3}},
                         {quantity: 2, item: {type: 'weapon', quality: null, upgrade: null, damageBonus: 0}}]}""");
    }

    @Test
    void aStackInAnExternalBagCanBeSpentAfterItsBaseBecomesEquipment() {
        TestRealm own = TestRealm.on(Shared.FIRST, 1, "{}", true);
        String consumptions = "/characters/a/consumptions";
        own.publish("{loot: {items: {tusk: {type: 'weapon'}}}}");
        own.post(consumptions, "{items: [{itemId: 'tusk', quantity: 2}]}").is(200);
        own.refuses(409, "itemNotHeld", consumptions, "{items: [{itemId: 'longSword'}]}");

        String another = Shared.newRuleset("{loot: {items: {tusk: {type: 'ring'}}}}");
        Shared.admin().put("/v1/realms/" + own.id(), "{ruleset: '%s'}", another).is(200);
        own.post(consumptions, "{items: [{itemId: 'tusk'}]}").is(200);
    }

    @Test
    void itemsCanBeReadAndMovedAfterTheLootSectionIsRemoved() {
        realm.post("/characters/a/loot-list/deposits", "{item: {base: 'tusk'}}").is(200);
        realm.publish("{loot: null}");
        realm.get("/characters/a/loot-list").has("{capacity: 200, items: [{itemId: 'tusk'}]}");
        realm.post("/characters/a/loot-list/claims", "{itemId: 'tusk'}").is(200);
        realm.post("/characters/a/transfers", "{to: 'b', items: [{itemId: 'tusk'}]}")
                .is(200);
        realm.get("/characters/b/bag").has("{slots: 50, items: [{itemId: 'tusk'}]}");
        realm.refuses(422, "sectionMissing", "/characters/b/dismantlings", "{itemId: 'tusk'}");
    }

    @Test
    void publishingWarnsWhenSavedFiltersWouldStopPickingItemsUp() {
        String warning = "{warnings: [{code: 'pickupCategoryChanged', pointer: '/loot/types/%s/pickupCategory'}]}";
        realm.publish("{loot: {types: {ore: {pickupCategory: 'minerals'}}}}").has(warning, "ore");
        realm.publish("{loot: {types: {bow: {pickupCategory: 'bows'}}}}").has(warning, "bow");
        realm.publish("{loot: {types: {ring: {pickupCategory: null}}}}").has(warning, "ring");
        realm.publish("""
                {loot: {types: {smallPotion: {pickupCategory: 'potions'}, gem: {pickupCategory: 'gems'},
                                axe: {pickupCategory: 'weapons'}}}}""").has("{warnings: []}");
        realm.publish("{loot: {types: {gem: null, axe: null}}}").has(warning, "gem");
    }

    @Test
    void publishingWarnsWhenATypeBecomesEquipmentOrStopsBeingIt() {
        String warning = "{warnings: [{code: 'typeChanged', pointer: '/loot/types/%s/pool'}]}";
        realm.publish("{loot: {types: {monsterPart: {pool: 'ring'}}}}").has(warning, "monsterPart");
        realm.publish("{loot: {types: {necklace: {pool: null}}}}").has(warning, "necklace");
        realm.publish("{loot: {types: {ring: {pool: 'necklace'}}}}").has("{warnings: []}");
    }

    @Test
    void aRemovedMaterialIsWarnedOfAndCanStillBeSpent() {
        realm.publish("{loot: {materials: {wax: {name: {en: 'Wax', fr: 'Cire'}}}}}");
        realm.post("/characters/a/grants", "{materials: {wax: 2}}").is(200);
        realm.publish("{loot: {materials: {wax: null}}}")
                .has("{warnings: [{code: 'keyRemoved', pointer: '/loot/materials/wax'}]}");
        realm.post("/characters/a/consumptions", "{materials: {wax: 1}}").has("{balances: {materials: {wax: 1}}}");
    }
}
