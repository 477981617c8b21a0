package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Contract;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds the imported rows of one table to a JSON merge patch, which may hold other tables already. */
final class TablePatch {
    private final Table table;
    private final ObjectNode root;
    private final boolean hasEveryParent;

    /** @param hasEveryParent the patch holds all the rows that this table's first key may name, and removes the rest */
    TablePatch(Table table, ObjectNode root, boolean hasEveryParent) {
        this.table = table;
        this.root = root;
        this.hasEveryParent = hasEveryParent;
    }

    /** False if the row's parent, or the part of it that holds the row, will be gone once the patch is applied. */
    boolean hasPlaceFor(List<String> keys) {
        List<String> path = table.pathTo(keys);
        JsonNode node = root;
        for (int step = 0; step < path.size() - 1; step++) {
            node = node.path(path.get(step));
            boolean isParent = table.path().get(step).equals(Table.ANY_KEY);
            if (node.isNull() || (isParent && hasEveryParent && node.isMissingNode())) {
                return false;
            }
        }
        return true;
    }

    void set(List<String> keys, List<String> field, JsonNode value) {
        List<String> path = new ArrayList<>(table.pathTo(keys));
        path.addAll(field);
        ObjectNode parent = objectAt(path.subList(0, path.size() - 1));
        if (parent != null) {
            parent.set(path.get(path.size() - 1), value);
        }
    }

    void remove(List<String> keys, List<String> field) {
        set(keys, field, NullNode.instance);
    }

    /** Makes a required table exist even if it has no rows, as a section that the patch adds needs it to. */
    void addTable() {
        // Every table of these two sections is optional.
        if (table.keys().size() == 1 && !List.of("loot", "progression").contains(table.section())) {
            objectAt(table.path().subList(0, table.path().size() - 1));
        }
    }

    /** Null inside something that the patch removes. */
    private @Nullable ObjectNode objectAt(List<String> path) {
        ObjectNode object = root;
        for (String step : path) {
            if (object.path(step).isNull()) {
                return null;
            }
            object = object.withObjectProperty(step);
        }
        return object;
    }

    /**
     * Adds an empty object for each nested table that a row requires, such as a drop table's entries. That makes a new
     * row valid, and in a merge patch it leaves an existing row unchanged.
     */
    void addRequiredTables() {
        // With two keys, the first names a row of a parent table. Filling in that row's required fields could turn a
        // misspelt key into a valid new row.
        if (table.keys().size() == 1) {
            JsonNode schema = TableOutline.schemaAt(table.path());
            table.rowsIn(root).forEach(row -> addRequiredTables(row.value(), schema));
        }
    }

    private static void addRequiredTables(JsonNode node, JsonNode schema) {
        if (node instanceof ObjectNode object) {
            object.forEachEntry((name, child) -> addRequiredTables(child, Contract.child(schema, name)));
            for (JsonNode required : schema.path("required")) {
                if (Contract.child(schema, required.asText()).has("additionalProperties")) {
                    object.withObjectProperty(required.asText());
                }
            }
        }
    }
}
