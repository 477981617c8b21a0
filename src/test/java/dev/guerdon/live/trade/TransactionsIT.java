package dev.guerdon.live.trade;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Market;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.SmallGame;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TransactionsIT {
    private final TestRealm realm = Market.open();

    @Test
    void stepsBringInHandOverAndTakeOutInOrder() {
        String sword = realm.grant("b", "{base: 'sword'}", 1);
        realm.post("/transactions", """
        {reason: 'shop', steps: [{to: 'a', gold: 60, xp: 7, materials: {iron: 2}}, {from: 'a', gold: 50},
          {to: 'a', create: [{item: {base: 'arrow'}, quantity: 99}], currencies: {gems: 5}},
          {from: 'b', to: 'a', items: [{itemId: '%s'}]}, {from: 'a', to: 'b', gold: 4}]}""", sword).has("""
        {steps: [{to: 'a', from: null, gold: 60, xp: 7, materials: {iron: 2}}, {from: 'a', gold: 50},
           {currencies: {gems: 5}, items: [{itemId: 'arrow', quantity: 99}], mailed: []}, {items: [{itemId: '%s'}]}, {gold: 4}],
         balances: {a: {gold: 6, xp: 7, currencies: {gems: 5}}, b: {gold: 4}}}""", sword);
        assertThat(realm.get("/characters/a/bag").each("/items", "/itemId")).containsExactly("arrow", sword);
        realm.assertBalanced();
    }

    static Stream<Arguments> badSteps() {
        return Stream.of(
                Arguments.of("{from: 'b', gold: 1}", 409, "insufficientFunds", ""),
                Arguments.of("{from: 'b', items: [{itemId: 'potion'}]}", 409, "itemNotHeld", ""),
                Arguments.of("{to: 'b', create: [{item: {base: 'potion'}, quantity: 3}]}", 409, "bagFull", ""),
                Arguments.of("{to: 'c', gold: 9007199254740991}", 409, "balanceLimit", ""),
                Arguments.of("{to: 'nobody', gold: 1}", 404, "characterNotFound", ""),
                Arguments.of("{from: 'c', to: 'b', currencies: {honour: 1}}", 422, "notTradeable", ""),
                Arguments.of("{to: 'b', currencies: {gens: 1}}", 422, "againstRules", "/currencies/gens"),
                Arguments.of("{to: 'b', table: 'chess'}", 422, "againstRules", "/table"),
                Arguments.of("{to: 'b', create: [{item: {base: 'axe'}}]}", 422, "invalidItem", "/create/0/item/base"),
                Arguments.of("{from: 'c', to: 'b', xp: 1}", 422, "againstRules", "/xp"),
                Arguments.of("{from: 'c', to: 'c', gold: 1}", 422, "againstRules", "/to"),
                Arguments.of("{from: 'c', table: 'chest'}", 422, "againstRules", "/table"),
                Arguments.of("{to: 'c', items: [{itemId: 'potion'}]}", 422, "againstRules", "/items"),
                Arguments.of("{gold: 1}", 422, "againstRules", ""));
    }

    @ParameterizedTest
    @MethodSource("badSteps")
    void aRefusalPointsAtItsStepAndChangesNothingWhereverThatIs(String bad, int status, String code, String field) {
        realm.transact("[{to: 'c', gold: 5, xp: 5, currencies: {honour: 5}}]");
        for (int place = 0; place <= 2; place++) {
            List<String> steps = new ArrayList<>(List.of(
                    "{to: 'a', gold: 5, create: [{item: {base: 'sword'}}], table: 'chest'}", "{from: 'a', gold: 2}"));
            steps.add(place, bad);
            realm.refuses(status, code, "/transactions", "{id: 'once', steps: %s}", steps)
                    .refused(status, code, "/steps/" + place + field);
        }
    }

    @Test
    void twoFullBagsCanSwap() {
        realm.transact(
                "[{to: 'a', create: [{item: {base: 'potion'}, quantity: 2}]}, {to: 'b', create: [{item: {base: 'arrow'}, quantity: 200}]}]");
        realm.transact(
                "[{from: 'a', to: 'b', items: [{itemId: 'potion', quantity: 2}]}, {from: 'b', to: 'a', items: [{itemId: 'arrow', quantity: 200}]}]");
        realm.get("/characters/a/bag").has("{freeSlots: 0, items: [{itemId: 'arrow', quantity: 200}]}");
        realm.get("/characters/b/bag").has("{freeSlots: 0, items: [{itemId: 'potion', quantity: 2}]}");
    }

    @Test
    void whatDoesNotFitIsMailedIfAskedAndWhatPassesThroughNeedsNoRoom() {
        realm.post("/transactions", """
        {overflow: 'mail', steps: [{to: 'a', create: [{item: {base: 'potion'}, quantity: 9}]},
          {from: 'a', items: [{itemId: 'potion', quantity: 8}]}, {to: 'a', create: [{item: {base: 'arrow'}, quantity: 130}]}]}""")
                .has("{steps: [{mailed: []}, {mailed: []}, {mailed: [{itemId: 'arrow', quantity: 30}]}]}");
        realm.get("/characters/a/mail").has("{items: [{itemId: 'arrow', quantity: 30}]}");
        assertThat(realm.events("itemMailed")).containsExactly(json("{character: 'a', itemId: 'arrow', quantity: 30}"));
        realm.assertBalanced();
    }

    @Test
    void aGrantMailsWhatDoesNotFitOnlyIfAsked() {
        String grant = "{items: [{item: {base: 'potion'}, quantity: 3}]%s}";
        realm.refuses(409, "bagFull", "/characters/a/grants", grant.formatted(""));
        realm.post("/characters/a/grants", grant.formatted(", overflow: 'mail'"))
                .has("{items: [{quantity: 3}], mailed: [{quantity: 1}]}");
    }

    @Test
    void luckDecidesNoRefusal() {
        realm.refuses(
                409,
                "insufficientFunds",
                "/transactions",
                "{steps: [{to: 'a', table: 'chest'}, {from: 'a', gold: 1}]}");
        Answer drawn = realm.post(
                        "/transactions",
                        "{steps: [{to: 'a', table: 'chest'}, {to: 'a', create: [{item: {base: 'sword'}}]}]}")
                .has(
                        "{steps: [{items: [{itemId: 'potion', quantity: 3}], mailed: [{itemId: 'potion', quantity: 2}]}, {mailed: []}]}");
        Answer repeated = Shared.admin()
                .post(
                        "/v1/simulate/kill",
                        "{ruleset: '%s', table: 'chest', seed: '%s'}",
                        realm.id(),
                        drawn.text("/steps/0/seed"));
        assertThat(repeated.is(200).number("/gold"))
                .isEqualTo(drawn.number("/steps/0/gold"))
                .isEqualTo(drawn.number("/balances/a/gold"));
    }

    @Test
    void itTakesTwoHundredStepsAndCharactersAndNoMore() {
        realm.post(
                        "/characters",
                        "{characters: %s}",
                        IntStream.rangeClosed(0, 200)
                                .mapToObj(i -> "{id: 'p" + i + "', gold: 1}")
                                .toList())
                .is(200);
        IntFunction<List<String>> ring = size -> IntStream.range(0, 200)
                .mapToObj(i -> "{from: 'p%d', to: 'p%d', gold: 1}".formatted(i, (i + 1) % size))
                .toList();
        assertThat(realm.post("/transactions", "{steps: %s}", ring.apply(200))
                        .is(200)
                        .at("/balances"))
                .hasSize(200);
        realm.refuses(400, "invalidRequest", "/transactions", "{steps: %s}", ring.apply(201));
        realm.refuses(
                400, "invalidRequest", "/transactions", "{steps: %s}", Collections.nCopies(201, "{to: 'a', gold: 1}"));
    }

    @Test
    void piecesAndDrawsAreCountedOverAllTheSteps() {
        String pieces = "{to: 'a', create: [{item: {base: 'sword'}, quantity: 501}]}";
        realm.refuses(422, "againstRules", "/transactions", "{overflow: 'mail', steps: [%s, %s]}", pieces, pieces)
                .refused(422, "againstRules", "/steps/1/create/0/quantity");
        realm.publish(
                "{loot: {tables: {hoard: {pick: 'each', entries: {all: {item: 'sword', chance: '1/1000', min: 1000}}}}}}");
        realm.refuses(
                        422,
                        "tooMuchWork",
                        "/transactions",
                        "{steps: %s}",
                        Collections.nCopies(11, "{to: 'a', table: 'hoard'}"))
                .refused(422, "tooMuchWork", "/steps/10");
    }

    @Test
    void anIdPaysOnceUnderAnyKeyAndIsRefusedWithAnotherBody() {
        String order = "{id: 'commande n°81/é;2', steps: [{to: 'a', gold: 5}]}";
        List<Answer> answers = Together.run(
                4,
                i -> realm.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                        .post("/transactions", order)
                        .is(200));
        assertThat(answers).extracting(Answer::text).containsOnly(answers.get(0).text());
        assertThat(answers)
                .extracting(answer -> answer.header("Transaction-Id"))
                .containsOnly("commande%20n%C2%B081%2F%C3%A9%3B2");
        assertThat(answers)
                .filteredOn(answer -> answer.header("Idempotent-Replayed") == null)
                .hasSize(1);
        realm.get("/transactions/" + answers.get(0).header("Transaction-Id"))
                .has("{id: 'commande n°81/é;2', movements: [{quantity: 5}]}");
        realm.refuses(409, "transactionIdTaken", "/transactions", order.replace("5", "6"));
        realm.refuses(422, "againstRules", "/transactions", "{id: '..', steps: [{to: 'a', gold: 1}]}");
        String generated = realm.post("/characters/a/grants", "{gold: 1}").header("Transaction-Id");
        realm.refuses(409, "transactionIdTaken", "/transactions", "{id: '%s', steps: [{to: 'a', gold: 1}]}", generated);
        realm.get("/characters/a").has("{gold: 6}");
    }

    @Test
    void everyCommandThatMovesAnythingNamesItsTransactionEvenInAReplay() {
        TestRealm world = TestRealm.of(1, "{}");
        world.put(
                        "/kingdoms/k",
                        "{map: {width: 20, height: 20}, castle: {x: 1, y: 1}, heroes: [{id: 'h', level: 1, position: {x: 1, y: 1}}]}")
                .is(200);
        Map<String, String> commands = Map.of(
                "/characters/a/grants", "{gold: 3}",
                "/xp-awards", "{action: 'turn', actor: 'a'}",
                "/kills", "{monster: 'slime', killer: 'a', gold: 5, killId: 'named'}",
                "/kingdoms/k/ticks", "{ticks: [{tick: 1, heroes: [{id: 'h', position: {x: 1, y: 1}, earned: 9}]}]}");
        commands.forEach((path, body) -> {
            TestRealm keyed = world.with("Idempotency-Key", path);
            String id = keyed.post(path, body).is(200).header("Transaction-Id");
            assertThat(keyed.post(path, body).header("Transaction-Id")).isEqualTo(id);
            Answer found = world.get("/transactions/" + id).has("{id: '%s', by: 'game'}", id);
            assertThat(found.each("/movements", "/transaction")).containsOnly(id);
            assertThat(found.at("/reversible").asBoolean()).isEqualTo(path.endsWith("grants"));
        });
        assertThat(world.post("/kills", commands.get("/kills")).header("Transaction-Id"))
                .isEqualTo(world.get("/ledger?cause=kill").text("/items/0/transaction"));
        assertThat(world.post("/characters/a/grants", "{}").is(200).header("Transaction-Id"))
                .isNull();
        world.get("/transactions/none").refused(404, "transactionNotFound");
    }

    @Test
    void anEntrySaysWhyAndByWhom() {
        realm.asNewKey("night-shift", "support")
                .post("/characters/a/grants", "{gold: 5, reason: 'apology', note: 'Lost in a crash'}")
                .is(200);
        realm.asPlayer("a").post("/characters/a/purchases", "{offer: 'gift'}").is(200);
        realm.get("/characters/a/history")
                .has(
                        "{items: [{by: 'player', reason: 'purchase', reference: 'gift'}, {by: 'night-shift', reason: 'apology', cause: 'grant', note: 'Lost in a crash'}]}");
        TestRealm hunted = SmallGame.dropping("item: 'arrow'");
        hunted.post("/kills", "{monster: 'dummy', killer: 'a'}").is(200);
        Shared.CLOCK.advance(Duration.ofMinutes(10));
        Shared.awaitIdle();
        hunted.get("/ledger?limit=1").has("{items: [{by: 'timer', reason: 'groundExpiry'}]}");
    }

    @Test
    void aGameThatKeepsTheBagsSaysHowMuchRoomThereIs() {
        TestRealm external = Market.withExternalBags();
        String potions = "{to: 'a', create: [{item: {base: 'potion'}, quantity: 2}]%s}";
        external.refuses(422, "againstRules", "/transactions", "{steps: [%s]}", potions.formatted(""))
                .refused(422, "againstRules", "/steps/0/freeSlots");
        external.post(
                        "/transactions",
                        "{overflow: 'mail', steps: [%s, %s, {to: 'b', table: 'chest'}]}",
                        potions.formatted(", freeSlots: 3"),
                        potions.formatted(""))
                .has("{steps: [{mailed: []}, {mailed: [{quantity: 1}]}, {mailed: [{quantity: 3}]}]}");
        external.assertBalanced();
    }
}
