package dev.guerdon.live.events;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Market;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompleteFeedIT {
    private final TestRealm realm = Market.open();

    private static String place(JsonNode account, JsonNode thing) {
        return account.get("kind").asText() + " " + account.get("owner").asText() + " "
                + thing.get("asset").asText() + " " + thing.path("key").asText();
    }

    private static void keep(Map<String, Long> copy, Answer page) {
        page.at("/items")
                .forEach(held -> copy.put(
                        place(held.get("account"), held), held.get("quantity").asLong()));
    }

    @Test
    void aSnapshotReadWhileThingsMoveAndTheLaterEventsGiveTheHoldings() {
        realm.transact(
                "[{to: 'a', gold: 50, table: 'chest'}, {to: 'b', gold: 5, currencies: {gems: 2}}, {to: 'c', materials: {iron: 1}}]");
        List<Runnable> meanwhile = List.of(
                () -> realm.transact("[{from: 'b', to: 'a', gold: 5}, {from: 'c', materials: {iron: 1}}]"),
                () -> realm.post("/kills", "{monster: 'rat', killer: 'c'}").is(200),
                () -> realm.post("/characters/b/purchases", "{offer: 'chest'}").is(200));
        Map<String, Long> copy = new TreeMap<>();
        Answer page = realm.get("/holdings?limit=1");
        long number = page.number("/eventNumber");
        Map<String, Long> atOnce = new TreeMap<>();
        keep(atOnce, realm.get("/holdings"));
        for (int i = 0; page.body().has("nextCursor"); i++) {
            keep(copy, page);
            if (i < meanwhile.size()) {
                meanwhile.get(i).run();
            }
            page = realm.get("/holdings?limit=1&cursor=" + page.text("/nextCursor"))
                    .has("{eventNumber: %d}", number);
        }
        keep(copy, page);
        assertThat(copy).isEqualTo(atOnce);

        realm.get("/events?after=" + number)
                .at("/items")
                .forEach(event -> event.path("movements").forEach(moved -> {
                    copy.merge(
                            place(moved.get("from"), moved),
                            -moved.get("quantity").asLong(),
                            Long::sum);
                    copy.merge(
                            place(moved.get("to"), moved), moved.get("quantity").asLong(), Long::sum);
                }));
        copy.entrySet().removeIf(held -> held.getValue() == 0 || held.getKey().matches("(source|sink) .*"));
        Map<String, Long> now = new TreeMap<>();
        keep(now, realm.get("/holdings"));
        assertThat(copy).isEqualTo(now).isNotEqualTo(atOnce);
    }

    @Test
    void aCommandWithAnEventOfItsOwnGainsNoOtherAndOneWithNoneGainsOne() {
        String kill = realm.post("/kills", "{monster: 'rat', killer: 'a', killId: 'k'}")
                .header("Transaction-Id");
        String grant =
                realm.post("/characters/a/grants", "{gold: 2, reason: 'quest'}").header("Transaction-Id");
        Answer feed = realm.get("/events").has("""
        {items: [{type: 'killPaid', transaction: '%s', movements: [{quantity: 5}]},
          {type: 'transactionPosted', transaction: '%s', movements: [{quantity: 2}], data: {cause: 'grant', reason: 'quest', by: 'game'}}]}""", kill, grant);
        assertThat(feed.at("/items/0/data"))
                .isEqualTo(json("{kill: 'k', monster: 'rat', killer: 'a', goldFixed: false}"));
    }

    @Test
    void theLargestCommandComesWholeInOneEvent() throws IOException {
        List<String> keys = IntStream.range(0, 30).mapToObj(i -> "m" + i).toList();
        realm.publish("{loot: {materials: {"
                + keys.stream().map(key -> key + ": {name: {en: 'Ore'}}").collect(Collectors.joining(", ")) + "}}}");
        String materials = keys.stream().map(key -> key + ": 1").collect(Collectors.joining(", "));
        List<String> all = IntStream.range(0, 1000)
                .mapToObj(i -> "{id: 'p%d', materials: {%s}}".formatted(i, materials))
                .toList();
        realm.post("/characters", "{characters: %s}", all.toString().replace("'p999',", "'p999', gold: 1,"))
                .refused(422, "tooMuchWork", "/characters/999");
        realm.post("/characters", "{characters: %s}", all).is(200);
        realm.transact("[{to: 'a', gold: 1}]");
        JsonNode page = json(new Wire()
                .send(realm.game(), "GET", "/v1/realms/" + realm.id() + "/events", null)
                .body());
        assertThat(page.get("nextAfter").asLong()).isOne();
        assertThat(page.at("/items/0/movements").size()).isEqualTo(30_000);
    }
}
