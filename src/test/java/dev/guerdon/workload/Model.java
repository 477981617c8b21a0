package dev.guerdon.workload;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** What every character should hold, summed from the requests and answers of acknowledged commands, each counted once. */
final class Model {
    /** Mail has no bound, and a long run must not read it all for each command. */
    private static final int PICKED_AMONG = 50;

    private final NavigableMap<String, Long> holdings = new ConcurrentSkipListMap<>();
    final List<String> votes = new CopyOnWriteArrayList<>();
    final List<String> ground = new CopyOnWriteArrayList<>();
    final List<String> forgeOrders = new CopyOnWriteArrayList<>();
    final Map<String, Long> events = new ConcurrentHashMap<>();

    final Progress progress = new Progress(this);

    void expectEvent(String type) {
        events.merge(type, 1L, Long::sum);
    }

    /** A place is counted, bag, lootList or mail. */
    void add(String character, String place, String thing, long quantity) {
        holdings.merge(
                character + " " + place + " " + thing, quantity, (held, more) -> held + more == 0 ? null : held + more);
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

    /** One step of a transaction, with gold and items. */
    void step(JsonNode step) {
        Map.of("from", -1, "to", 1).forEach((side, sign) -> {
            if (step.has(side)) {
                String character = step.get(side).asText();
                add(character, "counted", "gold", sign * step.path("gold").asLong());
                addStacks(character, "bag", step.get("items"), sign);
            }
        });
        addStacks(step.path("to").asText(), "bag", step.get("mailed"), -1);
        addStacks(step.path("to").asText(), "mail", step.get("mailed"), 1);
    }

    /** A movement as the ledger shows it. Only characters' accounts are kept here. */
    void move(JsonNode movement) {
        String asset = movement.get("asset").asText();
        String key = movement.path("key").asText();
        Map.of("from", -1, "to", 1).forEach((side, sign) -> {
            String kind = movement.get(side).get("kind").asText();
            String owner = movement.get(side).get("owner").asText();
            long quantity = sign * movement.get("quantity").asLong();
            if (kind.equals("character")) {
                add(owner, "counted", key.isEmpty() ? asset : asset + ":" + key, quantity);
            } else if (List.of("bag", "lootList", "mail").contains(kind)) {
                add(owner, kind, key, quantity);
            }
        });
    }

    /** Something believed to be there. Another thread may take it first, and the command is then refused. */
    String pick(Random random, String character, String place) {
        String prefix = character + " " + place + " ";
        List<String> held = holdings.subMap(prefix, prefix + Character.MAX_VALUE).entrySet().stream()
                .filter(row -> row.getValue() > 0)
                .limit(PICKED_AMONG)
                .map(row -> row.getKey().substring(prefix.length()))
                .toList();
        return recent(random, held, held.size());
    }

    static String recent(Random random, List<String> ids, int among) {
        int size = ids.size();
        return size == 0 ? "none" : ids.get(size - 1 - random.nextInt(Math.min(size, among)));
    }

    /** The loot list shows one id for a row of identical pieces, so pieces are compared there by their base. */
    Map<String, Long> comparable(Guests guests) {
        Map<String, Long> comparable = new TreeMap<>();
        holdings.forEach((key, quantity) -> comparable.merge(
                guests.afterErasures(key.contains(" lootList ") ? key.replaceFirst("~.*", "") : key),
                quantity,
                Long::sum));
        comparable.values().removeIf(quantity -> quantity == 0);
        return comparable;
    }

    static Model readFrom(Calls calls) {
        Model stored = new Model();
        for (JsonNode character : calls.get(0, "/characters").get("items")) {
            String id = character.get("id").asText();
            List.of("gold", "xp", "investmentPoints")
                    .forEach(field -> stored.add(
                            id, "counted", field, character.get(field).asLong()));
            stored.add(
                    id, "counted", "track:hunt", character.at("/tracks/hunt/xp").asLong());
            JsonNode bag = calls.get(0, "/characters/" + id + "/bag");
            JsonNode list = calls.get(0, "/characters/" + id + "/loot-list");
            assertThat(bag.get("items")
                            .valueStream()
                            .mapToLong(stack -> stack.get("quantity").asLong())
                            .sum())
                    .isLessThanOrEqualTo(bag.get("slots").asLong());
            assertThat(list.get("totalItems").asLong())
                    .isLessThanOrEqualTo(list.get("capacity").asLong());
            stored.addCounts(id, "material", bag.get("materials"), 1);
            stored.addCounts(id, "shard", bag.get("shards"), 1);
            stored.addStacks(id, "bag", bag.get("items"), 1);
            stored.addStacks(id, "lootList", list.get("items"), 1);
            String mail = "/characters/" + id + "/mail?limit=1000";
            JsonNode page = calls.get(0, mail);
            stored.addStacks(id, "mail", page.get("items"), 1);
            while (page.hasNonNull("nextCursor")) {
                page = calls.get(0, mail + "&cursor=" + page.get("nextCursor").asText());
                stored.addStacks(id, "mail", page.get("items"), 1);
            }
        }
        return stored;
    }

    private void addStacks(String character, String place, JsonNode stacks, int sign) {
        for (JsonNode stack : stacks) {
            add(
                    character,
                    place,
                    stack.get("itemId").asText(),
                    sign * stack.get("quantity").asLong());
        }
    }
}
