package dev.guerdon.live.inventory;

import static dev.guerdon.testing.Json.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** A small loot section that takes random edits and stays valid. The monster {@code dummy} drops every item. */
final class EditedLoot {
    private static final List<String> TABLES =
            List.of("items", "types", "qualities", "properties", "prefixes", "stats", "materials");
    private static final String FREE = "{gold: 0, materials: {}, seconds: 0}";

    private final Random random;
    private final ObjectNode loot;
    private final List<String> edits = new ArrayList<>();

    EditedLoot(JsonNode defaults, Random random) {
        this.random = random;
        loot = defaults.deepCopy();
        loot.setAll((ObjectNode) json("""
                {bagSlots: 10000, lootListCapacity: 3, lootListPageRows: 1000, voteSeconds: 86400, groundSeconds: 86400,
                 monsters: {dummy: {name: {en: 'Dummy', fr: 'Mannequin'}, tier: 1, minGold: 0, maxGold: 0, table: 'dummy'}},
                 types: {weapon: {pool: 'all', qualityAdds: 'damage', pickupCategory: 'weapons'},
                         ring: {pool: 'all', pickupCategory: 'rings'}, monsterPart: {pickupCategory: 'parts'}}}"""));
        table("items").retain("longSword", "copperRing", "tusk");
        table("properties").retain("balanced", "runic");
        table("prefixes").retain("agile", "sturdy", "sharp");
        table("stats").retain("hit", "defence");
        table("materials").retain("iron", "bone");
        mendReferences();
    }

    JsonNode section() {
        return loot;
    }

    List<String> editsSoFar() {
        return edits;
    }

    List<String> keys(String table) {
        return table(table).propertyStream().map(Map.Entry::getKey).toList();
    }

    boolean isForgeable(String base) {
        return typeOf(base).has("qualityAdds");
    }

    /** An item of this base that these rules allow, as a request describes it. */
    JsonNode anyItem(String base) {
        ObjectNode item = ((ObjectNode) json("{}")).put("base", base);
        if (typeOf(base).has("pool")) {
            item.put("upgrade", random.nextInt(3));
            item.putObject("prefix").put("key", anyKey("prefixes")).put("roll", 1 + random.nextInt(5));
            item.putObject("stat").put("key", anyKey("stats")).put("roll", 1 + random.nextInt(5));
        }
        if (isForgeable(base) && random.nextBoolean()) {
            List<String> qualities = qualitiesByRank();
            int quality = random.nextInt(qualities.size());
            item.put("quality", qualities.get(quality));
            if (quality == qualities.size() - 1) {
                item.put("property", anyKey("properties"));
            }
        }
        return item;
    }

    void edit() {
        String table = TABLES.get(random.nextInt(TABLES.size()));
        switch (random.nextInt(7)) {
            case 0, 1 -> rename(table, anyKey(table));
            case 2 -> remove(table, anyKey(table));
            case 3 -> shuffleRanks();
            case 4 -> addQuality();
            case 5 -> changeTypeOf(anyKey("items"));
            default -> redefineType(anyKey("types"));
        }
        mendReferences();
    }

    private void rename(String table, String key) {
        table(table).set(key + edits.size(), table(table).remove(key));
        edits.add("rename " + table + "/" + key);
    }

    private void remove(String table, String key) {
        if (table(table).size() > 1) {
            table(table).remove(key);
            edits.add("remove " + table + "/" + key);
        }
    }

    private void addQuality() {
        String key = "grade" + edits.size();
        table("qualities").set(key, json("{name: {en: '%s', fr: '%1$s'}}", key));
        edits.add("add qualities/" + key);
        shuffleRanks();
    }

    private void shuffleRanks() {
        List<String> order = new ArrayList<>(keys("qualities"));
        Collections.shuffle(order, random);
        IntStream.range(0, order.size())
                .forEach(rank -> row("qualities", order.get(rank)).put("rank", rank));
        edits.add("rank " + order);
    }

    private void changeTypeOf(String base) {
        String type = anyKey("types");
        row("items", base).put("type", type);
        edits.add("make " + base + " a " + type);
    }

    private void redefineType(String type) {
        List<String> kinds = List.of("{}", "{pool: 'all'}", "{pool: 'all', qualityAdds: 'absorption'}");
        String kind = kinds.get(random.nextInt(kinds.size()));
        table("types").set(type, json(kind));
        edits.add("define " + type + " as " + kind);
    }

    private void mendReferences() {
        ObjectNode pool = loot.putObject("pools").putObject("all");
        for (String slot : List.of("prefixes", "stats")) {
            ObjectNode weights = pool.putObject(slot);
            keys(slot).forEach(key -> weights.put(key, 1));
        }
        for (String type : keys("types")) {
            if (row("types", type).has("qualityAdds")) {
                ArrayNode properties = row("types", type).putArray("forgedProperties");
                keys("properties").forEach(properties::add);
            }
        }
        for (String priced : List.of("qualities", "properties")) {
            keys(priced).forEach(key -> row(priced, key).set("forge", json(FREE)));
        }
        row("qualities", qualitiesByRank().get(0)).remove("forge");
        ObjectNode drops =
                loot.putObject("tables").putObject("dummy").put("pick", "each").putObject("entries");
        for (String base : keys("items")) {
            ObjectNode item = row("items", base);
            if (!table("types").has(item.get("type").asText())) {
                item.put("type", anyKey("types"));
            }
            item.putObject("salvage").put(keys("materials").get(0), 1);
            drops.set(base, json("{item: '%s', chancePercent: 100}", base));
            drops.set(base + "Won", json("{item: '%s', chancePercent: 100, guaranteed: true}", base));
        }
    }

    private List<String> qualitiesByRank() {
        return keys("qualities").stream()
                .sorted(Comparator.comparingInt(
                        key -> row("qualities", key).get("rank").asInt()))
                .toList();
    }

    String anyKey(String table) {
        return keys(table).get(random.nextInt(table(table).size()));
    }

    private JsonNode typeOf(String base) {
        return row("types", row("items", base).get("type").asText());
    }

    private ObjectNode row(String table, String key) {
        return (ObjectNode) table(table).get(key);
    }

    private ObjectNode table(String name) {
        return (ObjectNode) loot.get(name);
    }
}
