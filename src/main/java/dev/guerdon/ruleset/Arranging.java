package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.contract.FewFields;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puts a rules document in its stored form: known fields in the contract's order, tables sorted by key, and equal
 * values shared. A row in the form of release 1.0.0 has that release's defaults written in, and any other stays as sent.
 */
public final class Arranging {
    private static final int ROWS_OF_A_LARGE_TABLE = 10_000;

    private final Map<JsonNode, JsonNode> scalars = new HashMap<>();

    private Arranging() {}

    /** Only what {@code patch} changed in {@code before} is looked at. The rest of the document must be in its stored form already. */
    public static JsonNode of(JsonNode document, JsonNode before, JsonNode patch) {
        return new Arranging().arrange(document, before, patch, Contract.schema("Rules"));
    }

    private JsonNode arrange(JsonNode node, JsonNode before, JsonNode patch, JsonNode schema) {
        if (patch.isMissingNode()) {
            return node;
        }
        if (node.isArray()) {
            JsonNode entry = Contract.resolve(schema.path("items"));
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(node.valueStream()
                            .map(item -> arrange(item, item, item, entry))
                            .toList());
        }
        if (node.isNumber() && schema.has("x-formula")) {
            // YAML makes a number of a formula such as 100.
            return TextNode.valueOf(node.asText());
        }
        if (!node.isObject()) {
            return scalars.computeIfAbsent(node, first -> first);
        }
        Function<String, @Nullable JsonNode> child = name -> {
            JsonNode field = Contract.child(schema, name);
            return !node.has(name) || isLeftEmpty(node.get(name), before.path(name), patch.path(name), field)
                    ? null
                    : arrange(node.get(name), before.path(name), patch.path(name), field);
        };
        if (node instanceof SharedRows rows) {
            return rows.changed(patch.fieldNames(), child);
        }
        return schema.path("maxProperties").asInt() >= ROWS_OF_A_LARGE_TABLE
                ? SharedRows.EMPTY.changed(node.fieldNames(), child)
                : fields(node, schema, child);
    }

    /** A spreadsheet's empty cell removes a field, and a merge patch creates the object that would have held it. */
    private static boolean isLeftEmpty(JsonNode node, JsonNode before, JsonNode patch, JsonNode schema) {
        return schema.has("x-only-holds-fields")
                && node.isObject()
                && node.isEmpty()
                && !patch.isEmpty()
                && !node.equals(before);
    }

    private static JsonNode fields(JsonNode node, JsonNode schema, Function<String, @Nullable JsonNode> child) {
        ObjectNode fields = FewFields.Factory.SHARED.objectNode();
        JsonNode signs = schema.get("x-defaults-with");
        boolean takesDefaults = signs == null || signs.valueStream().anyMatch(field -> node.has(field.asText()));
        schema.path("properties").forEachEntry((name, field) -> {
            JsonNode value = node.has(name)
                    ? child.apply(name)
                    : takesDefaults ? Contract.resolve(field).get("default") : null;
            if (value != null) {
                fields.set(name, value);
            }
        });
        if (!schema.has("properties") || schema.has("x-other-fields")) {
            node.propertyStream()
                    .map(Map.Entry::getKey)
                    .filter(name -> !fields.has(name))
                    .sorted()
                    .forEach(
                            name -> Optional.ofNullable(child.apply(name)).ifPresent(value -> fields.set(name, value)));
        }
        return fields;
    }
}
