package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Contract;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The parts of a table's definition that the contract does not give: its name, path and headings. {@code headings}
 * names each key column and then, if a row is a bare number, the value column.
 */
record TableOutline(String name, List<String> path, List<String> headings) {
    static TableOutline of(String name, String path, String... headings) {
        return new TableOutline(name, List.of(path.split("/", -1)), List.of(headings));
    }

    static JsonNode rulesSchema() {
        return Contract.schema("Rules");
    }

    /** Missing for fixed rows, which are named fields and have no schema in common. */
    static JsonNode schemaAt(List<String> path) {
        JsonNode schema = rulesSchema();
        for (String step : path) {
            schema = Contract.child(schema, step);
        }
        return schema;
    }

    Table toTable(List<TableOutline> all) {
        List<Column> keys = new ArrayList<>();
        JsonNode parent = rulesSchema();
        JsonNode row = parent;
        for (String step : path) {
            parent = row;
            row = Contract.child(parent, step);
            if (step.equals(Table.ANY_KEY)) {
                keys.add(Column.plain(headings.get(keys.size()), keySchema(parent)));
            }
        }
        if (keys.isEmpty() || parent.has("x-keys")) {
            List<Column> columns = row.has("properties")
                    ? columns(row, List.of(), List.of(), all)
                    : List.of(Column.plain(headings.get(keys.size()), row));
            return new Table(name, path, keys, columns, Map.of());
        }
        // Fixed rows may have different fields, as a warning and the other bounty types do. The table has all their
        // columns.
        Map<String, List<Column>> fixedRows = new LinkedHashMap<>();
        parent.get("properties")
                .forEachEntry(
                        (key, own) -> fixedRows.put(key, columns(Contract.resolve(own), List.of(), List.of(), all)));
        Map<String, Column> byName = new LinkedHashMap<>();
        fixedRows.values().stream().flatMap(List::stream).forEach(column -> byName.putIfAbsent(column.name(), column));
        return new Table(name, path, keys, List.copyOf(byName.values()), fixedRows);
    }

    private static JsonNode keySchema(JsonNode rows) {
        if (rows.has("x-keys")) {
            ObjectNode keys = Contract.resolve(rows.get("x-keys")).deepCopy();
            rows.path("properties").fieldNames().forEachRemaining(keys.putArray("x-known")::add);
            return keys;
        }
        ObjectNode named = JsonNodeFactory.instance.objectNode().put("type", "string");
        rows.get("properties").fieldNames().forEachRemaining(named.putArray("enum")::add);
        return named;
    }

    private List<Column> columns(JsonNode object, List<String> within, List<String> group, List<TableOutline> all) {
        List<Column> columns = new ArrayList<>();
        object.get("properties").forEachEntry((field, reference) -> {
            JsonNode schema = Contract.resolve(reference);
            List<String> at = Table.append(within, field);
            boolean needed = object.path("required")
                    .valueStream()
                    .anyMatch(required -> required.asText().equals(field));
            if (!schema.path("type").asText().equals("object") || Column.isFreeJson(schema)) {
                columns.add(new Column(String.join(".", at), at, group, needed, schema));
            } else if (schema.has("properties") && !isTableOfItsOwn(at, all)) {
                // Empty cells remove a group whole. That must not happen to an object whose other fields are on other
                // sheets.
                boolean isGroup = !needed && group.isEmpty() && !schema.has("x-only-holds-fields");
                columns.addAll(columns(schema, at, isGroup ? at : group, all));
            }
        });
        return columns;
    }

    private boolean isTableOfItsOwn(List<String> field, List<TableOutline> all) {
        List<String> whole = new ArrayList<>(path);
        whole.addAll(field);
        return all.stream()
                .map(TableOutline::path)
                .anyMatch(other -> other.equals(whole) || other.equals(Table.append(whole, Table.ANY_KEY)));
    }
}
