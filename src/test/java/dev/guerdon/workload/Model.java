package dev.guerdon.workload;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.TestRealm;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** What every character should hold, summed from the requests and answers of acknowledged commands, each counted once. */
final class Model {
    private final Map<String, Long> holdings = new ConcurrentHashMap<>();
    final List<String> votes = new CopyOnWriteArrayList<>();
    final List<String> ground = new CopyOnWriteArrayList<>();
    final List<String> forgeOrders = new CopyOnWriteArrayList<>();
    final AtomicInteger kills = new AtomicInteger();

    /** A place is counted, bag, lootList or mail. */
    void add(String character, String place, String thing, long quantity) {
        holdings.merge(character + " " + place + " " + thing, quantity, Long::sum);
    }

    void addCounts(String character, String kind, JsonNode counts, int sign) {
        counts.forEachEntry((key, count) -> add(character, "counted", kind + ":" + key, sign * count.asLong()));
    }

    void deliver(JsonNode deliveries) {
        for (JsonNode delivery : deliveries) {
            switch (delivery.get("destination").asText()) {
                case "vote" -> votes.add(delivery.get("vote").asText());
                case "ground" -> ground.add(delivery.get("groundItem").asText());
                default ->
                    add(
                            delivery.get("character").asText(),
                            delivery.get("destination").asText(),
                            delivery.get("itemId").asText(),
                            delivery.get("quantity").asLong());
            }
        }
    }

    /** Something believed to be there. Another thread may take it first, and the command is then refused. */
    String pick(Random random, String character, String place) {
        String prefix = character + " " + place + " ";
        List<String> held = holdings.entrySet().stream()
                .filter(row -> row.getValue() > 0 && row.getKey().startsWith(prefix))
                .map(row -> row.getKey().substring(prefix.length()))
                .sorted()
                .toList();
        return recent(random, held, held.size());
    }

    static String recent(Random random, List<String> ids, int among) {
        int size = ids.size();
        return size == 0 ? "none" : ids.get(size - 1 - random.nextInt(Math.min(size, among)));
    }

    /** The loot list shows one id for a row of identical pieces, so pieces are compared there by their base. */
    Map<String, Long> comparable() {
        Map<String, Long> comparable = new TreeMap<>();
        holdings.forEach((key, quantity) ->
                comparable.merge(key.contains(" lootList ") ? key.replaceFirst("~.*", "") : key, quantity, Long::sum));
        comparable.values().removeIf(quantity -> quantity == 0);
        return comparable;
    }

    static Model readFrom(TestRealm realm) {
        Model stored = new Model();
        for (JsonNode character : realm.get("/characters").at("/items")) {
            String id = character.get("id").asText();
            List.of("gold", "xp", "investmentPoints")
                    .forEach(field -> stored.add(
                            id, "counted", field, character.get(field).asLong()));
            Answer bag = realm.get("/characters/" + id + "/bag");
            Answer list = realm.get("/characters/" + id + "/loot-list");
            assertThat(bag.each("/items", "/quantity").stream()
                            .mapToLong(Long::parseLong)
                            .sum())
                    .isLessThanOrEqualTo(bag.number("/slots"));
            assertThat(list.number("/totalItems")).isLessThanOrEqualTo(list.number("/capacity"));
            stored.addCounts(id, "material", bag.at("/materials"), 1);
            stored.addCounts(id, "shard", bag.at("/shards"), 1);
            Map.of("bag", bag, "lootList", list, "mail", realm.get("/characters/" + id + "/mail?limit=1000"))
                    .forEach((place, page) -> page.at("/items")
                            .forEach(stack -> stored.add(
                                    id,
                                    place,
                                    stack.get("itemId").asText(),
                                    stack.get("quantity").asLong())));
        }
        return stored;
    }
}
