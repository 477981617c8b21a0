package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;

/** The merge patch that the rows of one table add up to. */
final class TablePatch {
    private final Table table;
    private final ObjectNode root = JsonNodeFactory.instance.objectNode();

    TablePatch(Table table) {
        this.table = table;
    }

    void set(List<String> keys, List<String> field, JsonNode value) {
        List<String> path = new ArrayList<>(table.pathTo(keys));
        path.addAll(field);
        ObjectNode parent = root;
        for (String step : path.subList(0, path.size() - 1)) {
            parent = parent.withObjectProperty(step);
        }
        parent.set(path.get(path.size() - 1), value);
    }

    void remove(List<String> keys, List<String> field) {
        set(keys, field, NullNode.instance);
    }

    JsonNode finish() {
        // With two keys, the first names a row of another table. Completing it would hide a misspelt one.
        if (table.keys().size() == 1) {
            addRequiredTables(root, TableOutline.rulesSchema(), false);
        }
        return root;
    }

    /** A new drop table must have its entries, if only none. An empty object leaves those of an old one alone. */
    private static void addRequiredTables(JsonNode node, JsonNode schema, boolean inRow) {
        if (node instanceof ObjectNode object) {
            object.forEachEntry((name, child) ->
                    addRequiredTables(child, TableOutline.child(schema, name), inRow || schema.has("x-keys")));
            for (JsonNode required : schema.path("required")) {
                if (inRow && TableOutline.child(schema, required.asText()).has("x-keys")) {
                    object.withObjectProperty(required.asText());
                }
            }
        }
    }
}
