package dev.guerdon.live.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeepingIT {
    private final TestRealm realm = TestRealm.of(2, TestRealm.dropping("item: 'largeHealthPotion', guaranteed: true"));

    private Answer deposit(String item, int quantity) {
        return realm.post("/characters/a/loot-list/deposits", "{item: %s, quantity: %d}", item, quantity)
                .is(200);
    }

    @Test
    void identicalItemsShareARowWhateverTheirOrigin() {
        realm.post("/kills", "{monster: 'dummy', killer: 'a'}");
        deposit("{base: 'largeHealthPotion'}", 2);
        deposit("{base: 'longSword', quality: 'common', prefix: {key: 'ancient', roll: 4}}", 1);
        deposit("{base: 'longSword', prefix: {key: 'ancient'}}", 1);
        deposit("{base: 'longSword', prefix: {key: 'poison'}}", 1);
        realm.get("/characters/a/loot-list").has("""
                {totalItems: 6, totalRows: 3, capacity: 200, items: [{quantity: 2, item: {rarity: 'rareMagic'}}, {quantity: 1, item: {rarity: 'magic'}}, {quantity: 3, itemId: 'largeHealthPotion'}]}""");
        realm.get("/characters/a/loot-list?sort=name")
                .has("{items: [{itemId: 'largeHealthPotion'}, {item: {name: 'Long Sword of Poison'}}, {}]}");
        realm.get("/characters/a/loot-list?search=EPEE%20longue%20d").has("{totalRows: 2, totalItems: 6}");
        realm.get("/characters/a/loot-list?search=%25").has("{items: [], totalPages: 1}");
    }

    @Test
    void aPageHasSixteenRows() {
        IntStream.range(0, 17).forEach(upgrade -> deposit("{base: 'dagger', upgrade: " + upgrade + "}", 1));
        assertThat(realm.get("/characters/a/loot-list").has("{totalPages: 2}").at("/items"))
                .hasSize(16);
        realm.get("/characters/a/loot-list?page=2").has("{page: 2, items: [{}]}");
        realm.get("/characters/a/loot-list?page=3").has("{items: []}");
    }

    @Test
    void aClaimMovesOneUnitAndAFullBagMovesNone() {
        deposit("{base: 'tusk'}", 3);
        realm.grant("a", "{base: 'ironOre'}", 49);
        realm.post("/characters/a/loot-list/claims", "{itemId: 'tusk'}")
                .has("{items: [{destination: 'bag', quantity: 1}]}");
        realm.refuses(409, "bagFull", "/characters/a/loot-list/claims", "{itemId: 'tusk'}");
        realm.refuses(409, "itemNotHeld", "/characters/b/loot-list/claims", "{itemId: 'tusk'}");
        realm.refuses(422, "againstRules", "/characters/a/loot-list/claims", "{itemId: 'tusk', freeSlots: 9}");
        realm.get("/characters/a/loot-list").has("{totalItems: 2}");
        realm.get("/characters/a/bag")
                .has(
                        "{slots: 50, freeSlots: 0, items: [{itemId: 'ironOre', quantity: 49}, {itemId: 'tusk', quantity: 1}]}");
    }

    @Test
    void theSurplusIsMailedAndWaitsThere() {
        deposit("{base: 'tusk'}", 260)
                .has("{items: [{destination: 'lootList', quantity: 200}, {destination: 'mail', quantity: 60}]}");
        deposit("{base: 'dagger'}", 2);
        Shared.CLOCK.advance(Duration.ofDays(2));
        realm.refuses(409, "bagFull", "/characters/a/mail/collections", "{itemId: 'tusk', quantity: 51}");
        realm.post("/characters/a/mail/collections", "{itemId: 'tusk', quantity: 50}")
                .is(200);
        Answer first =
                realm.get("/characters/a/mail?limit=2").has("{totalItems: 12, items: [{item: {base: 'dagger'}}, {}]}");
        realm.get("/characters/a/mail?cursor=" + first.text("/nextCursor"))
                .has("{items: [{itemId: 'tusk', quantity: 10}]}");
        realm.refuses(
                422, "againstRules", "/characters/a/loot-list/deposits", "{item: {base: 'dagger'}, quantity: 1001}");
    }

    @Test
    void theGameGrantsTransfersUpgradesAndConsumesAllOrNothing() {
        realm.refuses(
                409,
                "bagFull",
                "/characters/a/grants",
                "{gold: 9, items: [{item: {base: 'dagger'}}, {item: {base: 'tusk'}, quantity: 50}]}");
        realm.refuses(422, "againstRules", "/characters/a/grants", "{gold: 9, materials: {cheese: 1}}");
        String dagger = realm.post(
                        "/characters/a/grants",
                        "{gold: 9, materials: {iron: 70}, shards: {hit: 2}, items: [{item: {base: 'dagger'}}]}")
                .has("{balances: {gold: 9, materials: {iron: 70}, shards: {hit: 2}}}")
                .text("/items/0/itemId");
        realm.get("/characters/a/bag").has("{freeSlots: 49}");

        realm.refuses(
                409,
                "itemNotHeld",
                "/characters/a/transfers",
                "{to: 'b', gold: 1, items: [{itemId: '%s'}, {itemId: '%1$s'}]}",
                dagger);
        realm.refuses(422, "againstRules", "/characters/a/transfers", "{to: 'a', gold: 1}");
        realm.post("/characters/a/transfers", "{to: 'b', gold: 4, items: [{itemId: '%s'}]}", dagger)
                .has("{balances: {gold: 5}}");
        realm.post("/characters/b/upgrades", "{itemId: '%s', upgrade: 2}", dagger)
                .has("{stack: {itemId: '%s', item: {name: 'Dagger +2', rarity: 'common'}}}", dagger);
        realm.refuses(
                409, "insufficientFunds", "/characters/b/consumptions", "{gold: 5, items: [{itemId: '%s'}]}", dagger);
        realm.post("/characters/b/consumptions", "{gold: 4, items: [{itemId: '%s'}]}", dagger)
                .has("{balances: {gold: 0}}");
        realm.get("/characters/b/bag").has("{items: []}");
        realm.assertBalanced();
    }

    @Test
    void aGameWithItsOwnInventorySaysWhatIsFree() {
        TestRealm own = TestRealm.on(
                Shared.FIRST,
                1,
                TestRealm.dropping("item: 'tusk', min: 2", "item: 'ironOre'", "item: 'longSword', guaranteed: true"),
                true);
        own.put("/characters/a/auto-pickup", "{enabled: true}");
        own.post("/kills", "{monster: 'dummy', killer: 'a'}").refused(422, "againstRules", "/freeSlots/a");
        String sword = own.post("/kills", "{monster: 'dummy', killer: 'a', freeSlots: {a: 2}}")
                .has(
                        "{drops: [{destination: 'externalBag', quantity: 2}, {destination: 'ground', reason: 'bagFull'}, {destination: 'lootList'}]}")
                .text("/drops/2/itemId");

        own.refuses(409, "itemNotHeld", "/characters/a/dismantlings", "{itemId: '%s'}", sword);
        own.refuses(422, "againstRules", "/characters/a/loot-list/claims", "{itemId: '%s'}", sword);
        own.refuses(409, "bagFull", "/characters/a/loot-list/claims", "{itemId: '%s', freeSlots: 0}", sword);
        own.post("/characters/a/loot-list/claims", "{itemId: '%s', freeSlots: 1}", sword)
                .has("{items: [{destination: 'externalBag'}]}");
        own.refuses(409, "itemNotHeld", "/characters/a/dismantlings", "{itemId: 'longSword'}");
        own.get("/characters/a/bag").has("{items: [], slots: null}");
        own.get("/characters/a/history?limit=1").has("{items: [{to: {kind: 'externalBag', owner: 'a'}}]}");
        own.post("/characters/a/dismantlings", "{itemId: '%s'}", sword).is(200);
        own.refuses(409, "itemNotHeld", "/characters/a/dismantlings", "{itemId: '%s'}", sword);
        own.assertBalanced();
    }

    @Test
    void aRowOfIdenticalPiecesCanBeClaimedAgainWithTheIdThatItShowed() {
        deposit("{base: 'longSword'}", 2);
        deposit("{base: 'longSword', upgrade: 1}", 1);
        String shown = realm.get("/characters/a/loot-list")
                .has("{items: [{quantity: 2}, {}]}")
                .text("/items/0/itemId");
        assertThat(Stream.generate(() -> realm.post("/characters/a/loot-list/claims", "{itemId: '%s'}", shown)
                                .status())
                        .limit(3))
                .containsExactly(200, 200, 409);
    }

    @Test
    void aBadCursorIsReportedBeforeAnUnknownCharacter() {
        TestRealm.of(0, "{}").get("/characters/nobody/mail?cursor=x").refused(400, "invalidRequest", "/cursor");
    }
}
