package dev.guerdon.live.trade;

import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Market;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OffersIT {
    private static final String PURCHASES = "/characters/a/purchases";
    private final TestRealm realm = Market.open();

    @Test
    void aPurchaseTakesTheCostAndPaysTheRewardAllOrNone() {
        realm.transact("[{to: 'a', gold: 55}]");
        realm.refuses(409, "insufficientFunds", PURCHASES, "{offer: 'arrows', times: 6, overflow: 'mail'}");
        realm.refuses(409, "bagFull", PURCHASES, "{offer: 'arrows', times: 5}");
        realm.refuses(422, "againstRules", PURCHASES, "{offer: 'arows'}");
        realm.refuses(400, "invalidRequest", PURCHASES, "{offer: 'arrows', times: 101}");
        realm.post(PURCHASES, "{offer: 'arrows', times: 5, overflow: 'mail'}").has("""
        {offer: 'arrows', times: 5, remaining: null, paid: {gold: 50}, balances: {gold: 5},
         received: {items: [{itemId: 'arrow', quantity: 250}], mailed: [{quantity: 50}]}}""");
        realm.assertBalanced();
    }

    @Test
    void aChestIsDrawnOnceForEachTime() {
        realm.transact("[{to: 'a', currencies: {gems: 100}}]");
        Answer opened = realm.post(PURCHASES, "{offer: 'chest', times: 100}").has("{paid: {currencies: {gems: 100}}}");
        realm.get("/characters/a/mail").has("{totalItems: 298}");
        assertThat(Set.copyOf(realm.get("/ledger?asset=gold").each("/items", "/quantity")))
                .hasSizeGreaterThan(50);
        assertThat(opened.number("/received/gold")).isEqualTo(opened.number("/balances/gold"));
    }

    @Test
    void aLimitCountsEachCharacterAndResetsAtItsHour() {
        Instant reset = Instant.parse(realm.get("/characters/a/offers").text("/items/2/resetsAt"));
        assertThat(reset.toString()).endsWith("T04:00:00Z");
        assertThat(Together.run(
                        6,
                        i -> realm.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                                .post(PURCHASES, "{offer: 'gift'}")
                                .status()))
                .containsOnly(200, 409)
                .containsOnlyOnce(200);
        realm.post("/characters/b/purchases", "{offer: 'gift'}").has("{remaining: 0}");
        realm.refuses(409, "offerLimitReached", "/characters/c/purchases", "{offer: 'gift', times: 2}");
        Shared.CLOCK.advance(Duration.between(Shared.CLOCK.now(), reset).minusSeconds(1));
        realm.refuses(409, "offerLimitReached", PURCHASES, "{offer: 'gift'}");
        Shared.CLOCK.advance(Duration.ofSeconds(1));
        realm.post(PURCHASES, "{offer: 'gift'}").has("{balances: {gold: 200}}");
        realm.publish("{loot: {offers: {gift: {limit: {count: 5, per: 'ever', resetHour: null}}}}}");
        realm.with("Accept-Language", "fr").get("/characters/a/offers").has("""
        {items: [{offer: 'arrows', name: 'Carquois', cost: {gold: 10}, reward: {items: {arrow: 50}}, remaining: null},
          {name: 'chest', reward: {table: 'chest'}, forPlayers: false}, {remaining: 3, resetsAt: null}, {remaining: 3}]}""");
    }

    @Test
    void equipmentInACostIsThePiecesThatAreNamed() {
        realm.transact("[{to: 'a', materials: {iron: 2}}]");
        String kept = realm.grant("a", "{base: 'sword'}", 1);
        String given = realm.grant("a", "{base: 'sword'}", 1);
        String anothers = realm.grant("b", "{base: 'sword'}", 1);
        realm.refuses(422, "againstRules", PURCHASES, "{offer: 'reforge'}").refused(422, "againstRules", "/itemIds");
        realm.refuses(422, "againstRules", PURCHASES, "{offer: 'reforge', itemIds: ['%s', '%s']}", given, kept)
                .refused(422, "againstRules", "/itemIds/1");
        realm.refuses(422, "againstRules", PURCHASES, "{offer: 'reforge', itemIds: ['sword']}");
        realm.refuses(409, "itemNotHeld", PURCHASES, "{offer: 'reforge', itemIds: ['%s']}", anothers);
        String crown = realm.post(PURCHASES, "{offer: 'reforge', itemIds: ['%s']}", given)
                .has("{remaining: 2}")
                .text("/received/items/0/itemId");
        assertThat(realm.get("/characters/a/bag").each("/items", "/itemId")).containsExactly(crown, kept);
    }

    @Test
    void aPriceThatHasRisenIsRefused() {
        realm.transact("[{to: 'a', gold: 100, currencies: {gems: 9}}]");
        String order = "{offer: 'arrows', times: 2, maxCost: {gold: 20}}";
        realm.post(PURCHASES, order).is(200);
        realm.publish("{loot: {offers: {arrows: {cost: {gold: 11}}}}}");
        realm.refuses(409, "priceRisen", PURCHASES, order);
        realm.publish("{loot: {offers: {arrows: {cost: {gold: 1, currencies: {gems: 1}}}}}}");
        realm.refuses(409, "priceRisen", PURCHASES, order);
    }

    @Test
    void aBadOfferIsRefusedWithEveryFault() {
        Shared.admin()
                .with("If-Match", "*")
                .post("/v1/rulesets/" + realm.id() + "/versions", """
        {overrides: {loot: {items: {arrow: null}, offers: {bad: {cost: {currencies: {gens: 1}, materials: {tin: 1}},
          reward: {table: 'chess', items: {sword: 1001}}, limit: {count: 1, per: 'ever', resetHour: 3}}}}}}""")
                .refused(
                        422,
                        "invalidRuleset",
                        Stream.of(
                                        "arrows/reward/items/arrow",
                                        "bad/cost/currencies/gens",
                                        "bad/cost/materials/tin",
                                        "bad/reward/table",
                                        "bad/reward/items",
                                        "bad/limit/resetHour")
                                .map(place -> "/overrides/loot/offers/" + place)
                                .toArray(String[]::new));
    }

    @Test
    void publishingWarnsOfALoopThatMakesGold() {
        String selling = "{loot: {offers: {sell: {cost: {items: {arrow: 5}}, reward: {gold: %d}}}}}";
        realm.publish(selling.formatted(1)).has("{warnings: []}");
        assertThat(realm.publish(selling.formatted(2))
                        .has("{warnings: [{code: 'offerYieldsMore', pointer: '/loot/offers/arrows'}]}")
                        .text("/warnings/0/text"))
                .endsWith("arrows, sell");
        Shared.admin()
                .post("/v1/rulesets", "{name: '%s', from: '%s'}", Shared.newName(), realm.id())
                .has("{warnings: [{code: 'offerYieldsMore'}]}");
    }

    @Test
    void anImpactReportShowsPricesRewardsAndLimits() {
        Answer report = Shared.admin().post("/v1/simulate/impact", """
        {ruleset: '%s', overrides: {loot: {offers: {arrows: {cost: {gold: 40}}, gift: {limit: {count: 3}}},
          tables: {chest: {entries: {potions: {min: 6}}}}}}}""", realm.id());
        report.has("""
        {warnings: [], loot: {changes: [
          {measure: 'offerCost', subject: ['arrows', 'currency', 'gold'], text: 'Quiver: Gold in its cost', before: 10.0, after: 40.0},
          {measure: 'offerLimit', before: 1.0, after: 3.0},
          {measure: 'offerReward', subject: ['chest', 'item', 'potion'], before: 3.0, after: 6.0}]}}""");
    }

    private Answer changesBy(String importPath, String type, byte[] file, String ruleset) {
        JsonNode overrides =
                Shared.admin().send("POST", importPath, type, file).is(200).at("/overrides");
        return Shared.admin()
                .post("/v1/rulesets/" + ruleset + "/validation", "{overrides: %s}", overrides)
                .has("{valid: true}");
    }

    @Test
    void offersComeBackFromAWorkbookUnchanged() {
        realm.publish("{loot: {offers: {gift: {cost: {}}, free: {reward: {materials: {iron: 1}}}}}}");
        byte[] workbook = Shared.admin()
                .post("/v1/exports", "{ruleset: '%s'}", realm.id())
                .is(200)
                .response()
                .asByteArray();
        changesBy("/v1/imports", "application/octet-stream", workbook, realm.id())
                .has("{changes: []}");
        changesBy("/v1/imports?replace=" + realm.id(), "application/octet-stream", workbook, realm.id())
                .has("{changes: []}");
        realm.publish("{loot: {offers: null}}");
        assertThat(changesBy("/v1/imports", "application/octet-stream", workbook, realm.id())
                        .at("/changes/0/after/reforge"))
                .isEqualTo(json(Market.LOOT).at("/offers/reforge"));
    }

    @Test
    void anEmptyGoldCellLeavesTheRestOfACost() {
        changesBy(
                        "/v1/imports/offers",
                        "text/csv",
                        "offer,cost.gold\nreforge,\ngift,\narrows,".getBytes(UTF_8),
                        realm.id())
                .has("{changes: [{pointer: '/loot/offers/arrows/cost'}]}");
    }
}
