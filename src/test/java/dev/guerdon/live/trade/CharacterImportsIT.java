package dev.guerdon.live.trade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Market;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CharacterImportsIT {
    private final TestRealm realm = Market.open();

    @Test
    void charactersArriveWithAllThatTheyHold() {
        String id =
                realm.post("/characters", """
        {reason: 'migration', overflow: 'mail', characters: [
          {id: 'zoé', level: 12, gold: 900, xp: 40, currencies: {gems: 2}, materials: {iron: 3}, slots: 3,
           items: [{item: {base: 'sword'}, itemId: 'sword~88412'}, {item: {base: 'arrow'}, quantity: 230}]},
          {id: 'new'}]}""").has("{created: 2, mailed: 30}").header("Transaction-Id");
        realm.get("/characters/zo%C3%A9").has("{level: 12, gold: 900, xp: 40, currencies: {gems: 2}}");
        realm.get("/characters/zo%C3%A9/bag")
                .has(
                        "{slots: 3, materials: {iron: 3}, items: [{itemId: 'arrow', quantity: 200}, {itemId: 'sword~88412'}]}");
        realm.get("/characters/new").has("{level: 1, race: 'none', gold: 0}");
        realm.get("/transactions/" + id).has("{cause: 'characterImport', reason: 'migration', reversible: false}");
        realm.transact("[{from: 'zoé', to: 'a', items: [{itemId: 'sword~88412'}]}]");
        realm.refuses(
                        409,
                        "itemIdTaken",
                        "/characters",
                        "{characters: [{id: 'x', items: [{item: {base: 'sword'}, itemId: 'sword~88412'}]}]}")
                .refused(409, "itemIdTaken", "/characters/0/items/0/itemId");
        realm.assertBalanced();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{id: 'a'}|409|characterExists|/id",
                "{id: 'first'}|422|againstRules|/id",
                "{id: '.'}|422|againstRules|/id",
                "{id: 'x', currencies: {gens: 1}}|422|againstRules|/currencies/gens",
                "{id: 'x', items: [{item: {base: 'potion'}, quantity: 3}]}|409|bagFull|\"\"",
                "{id: 'x', items: [{item: {base: 'axe'}}]}|422|invalidItem|/items/0/item/base",
                "{id: 'x', items: [{item: {base: 'sword'}, itemId: 'crown~2'}]}|422|againstRules|/items/0/itemId",
                "{id: 'x', items: [{item: {base: 'sword'}, itemId: 'sword~1'}]}|422|againstRules|/items/0/itemId",
                "{id: 'x', items: [{item: {base: 'potion'}, itemId: 'potion~1'}]}|422|againstRules|/items/0/itemId",
                "{id: 'x', items: [{item: {base: 'sword'}, quantity: 10000}]}|422|againstRules|/items/0/quantity"
            })
    void oneBadCharacterKeepsThemAllOut(String bad, int status, String code, String field) {
        realm.refuses(
                        status,
                        code,
                        "/characters",
                        "{characters: [{id: 'first', gold: 1, items: [{item: {base: 'sword'}, itemId: 'sword~1'}]}, %s]}",
                        bad)
                .refused(status, code, "/characters/1" + field);
    }

    @Test
    void aThousandArriveOnceThoughTwoImportsAndAPutRace() {
        List<String> all = IntStream.range(0, 1000)
                .mapToObj(i -> "{id: 'p" + i + "', gold: 1}")
                .collect(Collectors.toCollection(ArrayList::new));
        String forwards = all.toString();
        Collections.reverse(all);
        List<Integer> statuses = Together.run(
                3,
                i -> i == 2
                        ? realm.put("/characters/p500", "{level: 3}").status()
                        : realm.post("/characters", "{characters: %s}", i == 0 ? forwards : all)
                                .status());
        assertThat(statuses.get(2)).isEqualTo(200);
        assertThat(statuses.subList(0, 2)).isSubsetOf(200, 409).contains(409);
        realm.get("/economy").has("{rows: %s}", statuses.subList(0, 2).contains(200) ? "[{in: 1000}]" : "[]");
        realm.get("/characters/p500").has("{level: 3}");
        all.add("{id: 'one-more'}");
        realm.refuses(400, "invalidRequest", "/characters", "{characters: %s}", all);
    }
}
