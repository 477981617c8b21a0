package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.contract.model.RuleWarning;
import dev.guerdon.platform.values.Fault;
import java.util.List;
import java.util.Map;

/** Warns of rows that a change removes while stored characters and items may still name them. */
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
        return TABLES_NAMED_BY_STORED_THINGS.stream()
                .flatMap(table -> before.at(table)
                        .propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(key -> !after.at(table).has(key))
                        .map(key -> Fault.child(table, key)))
                .map(pointer -> new RuleWarning(
                        "keyRemoved",
                        pointer,
                        "is removed: what is stored with it will go on using the last version that defined it"))
                .toList();
    }
}
