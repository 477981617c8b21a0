package dev.guerdon.generated;

import static java.util.Objects.requireNonNull;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestRealm;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A realm with one of everything that a path can name, under the names that the contract's examples use. */
final class Playground {
    final TestRealm realm;

    private final Client admin;
    private final Map<String, String> ids = new HashMap<>(Map.of(
            "character", "ada", "party", "wolves", "table", "races", "itemId", "longSword", "modifier", "weekend"));
    private int kingdoms;

    Playground(Service service) {
        admin = service.admin();
        realm = TestRealm.on(
                service, 0, TestRealm.dropping("item: 'tusk'", "item: 'copperRing', guaranteed: true"), false);
        realm.publish("""
{loot: {offers: {potion: {cost: {gold: 5}, reward: {items: {largeHealthPotion: 1}}}}, tables: {races: {pick: 'each', published: true, entries: {e: {item: 'tusk', chance: '1/9', pity: {certainAt: 5}}}}}},
 progression: {tracks: {hero: {totals: [0, 100], rewards: {'2': {gold: 1}}}}, awards: {quest: {track: 'hero', inputs: {difficulty: 1}, steps: [{name: 'amount', formula: '50 * difficulty^2'}]}}}}""");
        List.of("realm", "ref", "name").forEach(parameter -> ids.put(parameter, realm.id()));
        ids.put(
                "id",
                admin.post("/v1/keys", "{name: 'spare', role: 'designer'}").text("/id"));
    }

    String id(String parameter) {
        return requireNonNull(ids.get(parameter), parameter);
    }

    /** Makes again what earlier requests may have used up, and teaches the names. */
    void restock(Words words) {
        admin.put("/v1/realms/" + realm.id(), "{ruleset: '%s@2'}", realm.id()).is(200);
        for (String character : List.of("ada", "bo")) {
            // An erasure holds its id for a moment.
            await().atMost(Duration.ofMinutes(1))
                    .pollDelay(Duration.ZERO)
                    .until(() -> realm.put("/characters/" + character, "{level: 5, race: 'human'}")
                                    .status()
                            == 200);
            realm.put("/characters/" + character + "/auto-pickup", "{enabled: false}")
                    .is(200);
        }
        realm.put("/modifiers/weekend", "{}").is(200);
        realm.put("/parties/wolves", "{members: ['ada', 'bo'], mode: 'individual'}")
                .is(200);
        Answer kill = realm.post("/kills", "{monster: 'dummy', killer: 'ada', party: 'wolves', near: ['bo']}")
                .is(200);
        ids.put("kill", kill.text("/id"));
        ids.put("groundItem", kill.text("/drops/0/groundItem"));
        ids.put("vote", kill.text("/drops/1/vote"));

        // These may be refused, once a request has filled the bag or the purse.
        realm.put("/characters/ada/bag", "{slots: 1000}");
        JsonNode granted = realm.post("/characters/ada/grants", """
                {gold: 5000, materials: {iron: 30, coal: 12}, items: [{item: {base: 'longSword'}},
                  {item: {base: 'longSword', prefix: {key: 'poison', roll: 8}}}, {item: {base: 'ironOre'}, quantity: 2},
                  {item: {base: 'largeHealthPotion'}}]}""").body();
        words.learn("", granted);
        ids.put(
                "order",
                realm.post(
                                "/characters/ada/forge-orders",
                                "{itemId: '%s'}",
                                granted.at("/items/0/itemId").asText("none"))
                        .body()
                        .path("id")
                        .asText("none"));

        ids.put("transaction", realm.transact("[{from: 'ada', to: 'bo', gold: 0}]"));
        ids.put("kingdom", "k" + ++kingdoms);
        realm.put("/kingdoms/" + id("kingdom"), """
                {map: {width: 100, height: 100}, castle: {x: 10, y: 10}, treasury: 5000,
                 heroes: [{id: 'ada', level: 2, position: {x: 10, y: 10}}]}""").is(200);
        ids.put(
                "bounty",
                realm.post("/kingdoms/" + id("kingdom") + "/bounties", "{type: 'explore', position: {x: 30, y: 9}}")
                        .is(200)
                        .text("/id"));
        words.learn("realm", TextNode.valueOf(realm.id()));
    }
}
