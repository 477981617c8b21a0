package dev.guerdon.live.inventory;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import org.junit.jupiter.api.Test;

/** A game that keeps its own bags is trusted, and warned when the ledger disagrees with it. */
class OtherHolderIT {
    private static final String HELD_BY = "{warnings: [{code: 'heldByAnother', itemId: '%s', holder: '%s'}]}";
    private static final String NO_WARNING = "{warnings: null}";

    private final TestRealm realm = TestRealm.on(Shared.FIRST, 3, "{}", true);
    private final String sword = realm.post(
                    "/characters/a/grants",
                    "{items: [{item: {base: 'longSword', prefix: {key: 'poison'}}}], freeSlots: 1}")
            .text("/items/0/itemId");

    private Answer transfer(String giver, String taker) {
        return realm.post(
                "/characters/" + giver + "/transfers",
                "{to: '%s', items: [{itemId: '%s'}, {itemId: 'tusk'}], freeSlots: 2}",
                taker,
                sword);
    }

    @Test
    void usingAPieceThatWasGivenAwaySucceedsAndWarns() {
        transfer("a", "b").has(NO_WARNING);
        transfer("a", "c").has(HELD_BY, sword, "b");
        realm.post("/characters/a/dismantlings", "{itemId: '%s'}", sword).has(HELD_BY, sword, "c");
        realm.assertBalanced();
    }

    @Test
    void everyOtherUseOfAPieceWarnsToo() {
        realm.post("/characters/b/grants", "{gold: 2000, materials: {iron: 10, coal: 5}, shards: {poison: 2}}")
                .has(NO_WARNING);
        realm.post("/characters/b/upgrades", "{itemId: '%s', upgrade: 1}", sword)
                .has(HELD_BY, sword, "a");
        realm.post("/characters/b/enchantments", "{itemId: '%s', attribute: 'prefix'}", sword)
                .has(HELD_BY, sword, "a");
        realm.post("/characters/b/forge-orders", "{itemId: '%s'}", sword).has(HELD_BY, sword, "a");
        realm.get("/characters/b/forge-orders").has("{items: [{warnings: null}]}");
    }

    @Test
    void consumingAnotherCharactersPieceWarns() {
        realm.post("/characters/b/consumptions", "{items: [{itemId: '%s'}]}", sword)
                .has(HELD_BY, sword, "a");
    }

    @Test
    void aPieceThatComesBackIsUsedWithNoWarning() {
        transfer("a", "b").has(NO_WARNING);
        transfer("b", "a").has(NO_WARNING);
        realm.post("/characters/a/dismantlings", "{itemId: '%s'}", sword).has(NO_WARNING);
    }
}
