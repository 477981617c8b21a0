package dev.guerdon.live.trade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Market;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Test;

class ReversalsIT {
    private static final String PARTIAL = "{shortfall: 'partial'}";
    private final TestRealm realm = Market.open();

    private static String reversal(String id) {
        return "/transactions/" + id + "/reversal";
    }

    private static JsonNode holdings(TestRealm of) {
        return of.get("/holdings").at("/items");
    }

    @Test
    void eachKindOfCommandIsUndoneOnceAndLinkedBothWays() {
        realm.transact("[{to: 'a', gold: 100}]");
        String sword = realm.grant("a", "{base: 'sword'}", 1);
        JsonNode before = holdings(realm);
        Map<String, String> commands = Map.of(
                "/characters/a/grants", "{xp: 5, items: [{item: {base: 'potion'}}]}",
                "/characters/a/consumptions", "{gold: 5, items: [{itemId: '%s'}]}".formatted(sword),
                "/characters/a/transfers", "{to: 'b', items: [{itemId: '%s'}]}".formatted(sword),
                "/characters/a/purchases", "{offer: 'arrows', times: 5, overflow: 'mail'}",
                "/transactions",
                        "{steps: [{from: 'a', to: 'b', gold: 9}, {from: 'b', to: 'c', gold: 4}, {to: 'c', table: 'chest'}]}");
        commands.forEach((path, body) -> {
            String id = realm.post(path, body).is(200).header("Transaction-Id");
            JsonNode entries = realm.get("/transactions/" + id).at("/movements");
            JsonNode preview =
                    realm.get(reversal(id)).has("{id: null, whole: true}").at("/movements");
            Answer undone = realm.post(reversal(id), "{reason: 'mistake'}")
                    .has("{reverses: '%s', whole: true, shortfall: [], movements: %s}", id, preview);
            assertThat(holdings(realm)).as(path).isEqualTo(before);
            realm.get("/transactions/" + id)
                    .has("{reversible: false, reversedBy: '%s', movements: %s}", undone.text("/id"), entries);
            realm.get("/transactions/" + undone.text("/id"))
                    .has("{cause: 'reversal', reason: 'mistake', reverses: '%s'}", id);
            realm.refuses(409, "alreadyReversed", reversal(id), "{}");
            realm.refuses(409, "notReversible", reversal(undone.text("/id")), "{}");
        });
        realm.assertBalanced();
    }

    @Test
    void aKillIsNotReversed() {
        realm.refuses(
                409,
                "notReversible",
                reversal(realm.post("/kills", "{monster: 'rat', killer: 'a'}").header("Transaction-Id")),
                "{}");
        realm.refuses(404, "transactionNotFound", reversal("none"), "{}");
    }

    @Test
    void racingReversalsPayOnce() {
        realm.transact("[{to: 'a', gold: 50}]");
        String spent = realm.transact("[{from: 'a', gold: 50}]");
        assertThat(Together.run(
                        6,
                        i -> realm.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                                .post(reversal(spent), "{}")
                                .status()))
                .containsOnly(200, 409)
                .containsOnlyOnce(200);
        realm.get("/characters/a").has("{gold: 50}");
    }

    @Test
    void aPieceThatHasMovedOnIsTracedAndAPartialReversalReturnsNothingToWhoeverSoldIt() {
        realm.transact("[{to: 'a', gold: 100}]");
        String sword = realm.grant("b", "{base: 'sword'}", 1);
        String trade = realm.transact(
                "[{from: 'a', to: 'b', gold: 100}, {from: 'b', to: 'a', items: [{itemId: '%s'}]}, {to: 'a', currencies: {gems: 3}}]",
                sword);
        String sale = realm.transact("[{from: 'a', to: 'c', items: [{itemId: '%s'}]}]", sword);
        assertThat(realm.refuses(409, "assetsMovedOn", reversal(trade), "{}").text("/detail"))
                .contains(sword, "went to c", sale);
        realm.post(reversal(trade), PARTIAL).has("""
        {whole: false, movements: [{from: {owner: 'a'}, to: {kind: 'source'}, key: 'gems', quantity: 3}],
         shortfall: [{character: 'a', key: '%s', quantity: 1, movedTo: {kind: 'bag', owner: 'c'}, movedBy: '%s'}],
         withheld: [{character: 'a', asset: 'gold', quantity: 100}]}""", sword, sale);
        realm.get("/characters/a").has("{gold: 0}");
        realm.get("/characters/b").has("{gold: 100}");
        realm.refuses(409, "alreadyReversed", reversal(trade), PARTIAL);
        realm.assertBalanced();
    }

    @Test
    void aPartialReversalTakesWhatIsLeftOfAGrant() {
        String grant = realm.transact("[{to: 'a', gold: 100}]");
        String spending = realm.transact("[{from: 'a', gold: 70}]");
        realm.post(reversal(grant), PARTIAL)
                .has(
                        "{movements: [{quantity: 30}], shortfall: [{asset: 'gold', quantity: 70, movedTo: {kind: 'sink'}, movedBy: '%s'}]}",
                        spending);
        realm.get("/characters/a").has("{gold: 0}");
    }

    @Test
    void whenBothSidesFallShortEachShortfallIsNamed() {
        realm.transact("[{to: 'a', gold: 100}]");
        String sword = realm.grant("b", "{base: 'sword'}", 1);
        String trade = realm.transact(
                "[{from: 'a', to: 'b', gold: 100}, {from: 'b', to: 'a', items: [{itemId: '%s'}]}]", sword);
        realm.transact("[{from: 'b', gold: 95}, {from: 'a', items: [{itemId: '%s'}]}]", sword);
        assertThat(realm.refuses(409, "assetsMovedOn", reversal(trade), "{}").text())
                .contains("b lacks 95")
                .doesNotContain("erased");
        realm.get(reversal(trade))
                .has(
                        "{movements: [], shortfall: [{character: 'a', movedTo: {kind: 'sink'}}, {character: 'b', quantity: 95}]}");
    }

    @Test
    void aMiddlemanWhoIsOneCoinShortCostsTheOthersOneCoin() {
        realm.transact("[{to: 'b', gold: 100}]");
        String sword = realm.grant("a", "{base: 'sword'}", 1);
        String auction = realm.transact("""
        [{from: 'a', to: 'c', items: [{itemId: '%1$s'}]}, {from: 'b', to: 'c', gold: 100},
         {from: 'c', to: 'b', items: [{itemId: '%1$s'}]}, {from: 'c', to: 'a', gold: 95}]""", sword);
        realm.transact("[{from: 'c', gold: 1}]");
        realm.post(reversal(auction), PARTIAL).has("{shortfall: [{character: 'c', quantity: 1}], withheld: []}");
        realm.get("/holdings")
                .has("{items: [{account: {owner: 'a'}, key: '%s'}, {account: {owner: 'b'}, quantity: 99}]}", sword);
    }

    @Test
    void aPriceThatIsRefundedCountsTowardsWhatIsTakenBack() {
        realm.transact("[{to: 'a', gold: 100}]");
        String bet = realm.transact("[{from: 'a', gold: 100}, {to: 'a', gold: 150}]");
        realm.transact("[{from: 'a', gold: 100}]");
        realm.get(reversal(bet)).has("{whole: true, movements: [{quantity: 50}]}");
        realm.transact("[{from: 'a', gold: 30}]");
        realm.post(reversal(bet), PARTIAL).has("{movements: [{quantity: 20}], shortfall: [{quantity: 30}]}");
    }

    @Test
    void unitsUnderAnOldKeyAndANewOneAreTakenBackTogether() {
        realm.grant("b", "{base: 'arrow'}", 5);
        realm.publish(
                "{loot: {items: {arrow: null, bolt: {name: {en: 'Bolt'}, stack: 100, aliases: ['arrow']}}, offers: {arrows: null}}}");
        realm.grant("a", "{base: 'bolt'}", 2);
        String swap = realm.transact(
                "[{from: 'a', to: 'b', items: [{itemId: 'bolt', quantity: 2}]}, {from: 'b', to: 'a', items: [{itemId: 'bolt', quantity: 5}]}]");
        realm.transact("[{from: 'a', items: [{itemId: 'bolt', quantity: 2}]}]");
        realm.post(reversal(swap), "{}").has("{whole: true}");
        realm.get("/characters/b/bag").has("{items: [{itemId: 'bolt', quantity: 5}]}");
        realm.assertBalanced();
    }

    @Test
    void aPieceIsFollowedFromStepToStepWhereTheGameKeepsTheBags() {
        TestRealm external = Market.withExternalBags();
        external.post("/characters", "{characters: [{id: 'x', items: [{item: {base: 'sword'}, itemId: 'sword~1'}]}]}")
                .is(200);
        BinaryOperator<String> hand =
                (from, to) -> "{from: '%s', to: '%s', items: [{itemId: 'sword~1'}], freeSlots: 1}".formatted(from, to);
        external.refuses(
                        409,
                        "itemNotHeld",
                        "/transactions",
                        "{steps: [%s, %s]}",
                        hand.apply("x", "a"),
                        hand.apply("x", "b"))
                .refused(409, "itemNotHeld", "/steps/1");
        String chain = external.post(
                        "/transactions",
                        "{steps: [%s, %s, %s]}",
                        hand.apply("x", "a"),
                        hand.apply("a", "x"),
                        hand.apply("x", "a"))
                .has("{warnings: null}")
                .text("/id");
        external.post(reversal(chain), "{}").has("{whole: true}");
        external.get("/holdings").has("{items: [{account: {kind: 'mail', owner: 'x'}}]}");
    }

    @Test
    void onlyWhatACharacterWasLeftWithMustStillBeThere() {
        realm.transact("[{to: 'a', create: [{item: {base: 'potion'}, quantity: 2}]}]");
        JsonNode before = holdings(realm);
        String loop = realm.transact(
                "[{from: 'a', to: 'b', items: [{itemId: 'potion', quantity: 2}]}, {from: 'b', to: 'a', items: [{itemId: 'potion'}]}]");
        String used = realm.transact("[{from: 'a', items: [{itemId: 'potion'}]}]");
        realm.post(reversal(loop), "{}").has("{whole: true}");
        realm.post(reversal(used), "{}").has("{whole: true}");
        assertThat(holdings(realm)).isEqualTo(before);
    }

    @Test
    void itIgnoresTradeableMailsWhatDoesNotFitAndFindsWhatHasBeenCollected() {
        String sword = realm.grant("a", "{base: 'sword'}", 1);
        String gift = realm.transact("[{from: 'a', to: 'b', items: [{itemId: '%s'}]}]", sword);
        realm.publish("{loot: {items: {sword: {tradeable: false}}}}");
        realm.grant("a", "{base: 'potion'}", 2);
        realm.post(reversal(gift), "{}").is(200);
        realm.get("/characters/a/mail").has("{items: [{itemId: '%s'}]}", sword);

        String mailed = realm.post(
                        "/transactions",
                        "{overflow: 'mail', steps: [{to: 'c', create: [{item: {base: 'potion'}, quantity: 3}]}]}")
                .text("/id");
        realm.put("/characters/c/bag", "{slots: 3}").is(200);
        realm.post("/characters/c/mail/collections", "{itemId: 'potion'}").is(200);
        realm.post(reversal(mailed), "{}").has("{movements: [{from: {kind: 'bag'}, quantity: 3}]}");
        realm.assertBalanced();
    }

    @Test
    void anItemIsTakenBackUnderItsNewKey() {
        String grant = realm.transact("[{to: 'a', create: [{item: {base: 'potion'}, quantity: 2}]}]");
        realm.publish(
                "{loot: {items: {potion: null, elixir: {name: {en: 'Elixir'}, aliases: ['potion']}}, tables: {chest: {entries: {potions: {item: 'elixir'}}}}}}");
        realm.post(reversal(grant), "{}").has("{whole: true}");
        assertThat(holdings(realm)).isEmpty();
    }

    @Test
    void onlyAWholeReversalGivesALimitBack() {
        String purchases = "/characters/a/purchases";
        realm.post(reversal(realm.post(purchases, "{offer: 'gift'}").text("/id")), "{}")
                .is(200);
        String again = realm.post(purchases, "{offer: 'gift'}").is(200).text("/id");
        realm.transact("[{from: 'a', gold: 1}]");
        realm.post(reversal(again), PARTIAL).has("{whole: false}");
        realm.refuses(409, "offerLimitReached", purchases, "{offer: 'gift'}");
    }

    @Test
    void aDestroyedPieceComesBackAndAPieceTakenBackIsDestroyedWhereTheGameKeepsTheBags() {
        TestRealm external = Market.withExternalBags();
        Answer granted = external.post("/characters/a/grants", "{items: [{item: {base: 'sword'}}], freeSlots: 1}");
        String use = "{items: [{itemId: '%s'}]}".formatted(granted.text("/items/0/itemId"));
        String used = external.post("/characters/a/consumptions", use).is(200).header("Transaction-Id");
        external.refuses(409, "assetsMovedOn", reversal(granted.header("Transaction-Id")), "{}");
        external.post(reversal(used), "{}").has("{movements: [{to: {kind: 'mail', owner: 'a'}}]}");
        external.post("/characters/a/mail/collections", "{itemId: '%s', freeSlots: 1}", granted.text("/items/0/itemId"))
                .is(200);
        external.post(reversal(granted.header("Transaction-Id")), "{}")
                .has("{movements: [{from: {kind: 'externalBag'}}]}");
        external.refuses(409, "itemNotHeld", "/characters/a/consumptions", use);
        external.assertBalanced();
    }

    @Test
    void nothingIsReturnedToAnErasedCharacter() {
        realm.transact("[{to: 'a', gold: 5}]");
        String gift = realm.transact("[{from: 'a', to: 'b', gold: 5}]");
        realm.post("/characters/a/erasure", "{}").is(200);
        realm.post(reversal(gift), "{}").refused(409, "assetsMovedOn");
        realm.post(reversal(gift), PARTIAL).has("{whole: false, movements: [], withheld: [{quantity: 5}]}");
        realm.get("/characters/b").has("{gold: 5}");
    }
}
