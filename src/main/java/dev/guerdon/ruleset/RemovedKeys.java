package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.contract.model.RuleWarning;
import dev.guerdon.rules.values.Fault;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Warns of rows that a change removes or retypes while stored characters and items may still name them. */
final class RemovedKeys {
    private static final List<String> TABLES_NAMED_BY_STORED_THINGS = List.of(
            "/xp/races",
            "/xp/camps",
            "/loot/items",
            "/loot/qualities",
            "/loot/properties",
            "/loot/prefixes",
            "/loot/stats");

    private RemovedKeys() {}

    static List<RuleWarning> between(JsonNode before, JsonNode after) {
        Stream<RuleWarning> removed = TABLES_NAMED_BY_STORED_THINGS.stream()
                .flatMap(table -> before.at(table)
                        .propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(key -> !after.at(table).has(key))
                        .map(key -> Fault.child(table, key)))
                .map(pointer -> new RuleWarning(
                        "keyRemoved",
                        pointer,
                        "is removed: what is stored with it will go on using the last version that defined it"));
        Stream<RuleWarning> retyped = before.at("/loot/items")
                .propertyStream()
                .filter(item -> after.at("/loot/items").has(item.getKey())
                        && !item.getValue()
                                .path("type")
                                .equals(after.at("/loot/items")
                                        .get(item.getKey())
                                        .path("type")))
                .map(item -> new RuleWarning(
                        "typeChanged",
                        Fault.child("/loot/items", item.getKey()) + "/type",
                        "changes: stored stacks stay stacks, and stored pieces stay pieces"));
        return Stream.concat(removed, retyped).toList();
    }
}
