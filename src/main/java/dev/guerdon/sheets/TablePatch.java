package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;

/** Builds the JSON merge patch for the imported rows of one table. */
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
        // With two keys, the first names a row of a parent table. Filling in that row's required fields could turn a
        // misspelt key into a valid new row.
        if (table.keys().size() == 1) {
            addRequiredTables(root, TableOutline.rulesSchema(), false);
        }
        return root;
    }

    /**
     * Adds an empty object for each nested table that a row requires, such as a drop table's entries. That makes a new
     * row valid, and in a merge patch it leaves an existing row unchanged.
     */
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
