package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A part of the rules seen as rows and columns. If the contract fixes the set of rows, {@code fixedRows} maps each
 * row's key to its columns; otherwise it is empty.
 */
record Table(
        String name, List<String> path, List<Column> keys, List<Column> columns, Map<String, List<Column>> fixedRows) {
    static final String ANY_KEY = "*";

    record Row(List<String> keys, JsonNode value) {
        JsonNode cell(Column column) {
            JsonNode cell = value;
            for (String field : column.path()) {
                cell = cell.path(field);
            }
            return cell;
        }
    }

    /** A settings table has no keys: it is one object in the rules, which a file lists as names and values. */
    boolean isSettings() {
        return keys.isEmpty();
    }

    boolean holdsRules() {
        return !name.equals(ModifierTable.NAME);
    }

    String section() {
        return path.get(0);
    }

    List<Column> keysAndColumns() {
        return Stream.concat(keys.stream(), columns.stream()).toList();
    }

    boolean rowHas(List<String> rowKeys, Column column) {
        return fixedRows.isEmpty()
                || fixedRows.getOrDefault(rowKeys.get(0), List.of()).stream()
                        .anyMatch(own -> own.name().equals(column.name()));
    }

    boolean everyRowHas(Column column) {
        return column.needed()
                && column.group().isEmpty()
                && fixedRows.keySet().stream().allMatch(key -> rowHas(List.of(key), column));
    }

    List<String> pathTo(List<String> rowKeys) {
        Iterator<String> key = rowKeys.iterator();
        List<String> filled = new ArrayList<>(path);
        filled.replaceAll(step -> step.equals(ANY_KEY) ? key.next() : step);
        return filled;
    }

    Stream<Row> rowsIn(JsonNode rules) {
        Stream<Row> rows = Stream.of(new Row(List.of(), rules));
        for (String step : path) {
            rows = step.equals(ANY_KEY)
                    ? rows.flatMap(Table::children)
                    : rows.map(row -> new Row(row.keys(), row.value().path(step)));
        }
        return rows.filter(row -> !row.value().isMissingNode());
    }

    private static Stream<Row> children(Row parent) {
        return parent.value()
                .propertyStream()
                .map(child -> new Row(append(parent.keys(), child.getKey()), child.getValue()));
    }

    static List<String> append(List<String> path, String step) {
        return Stream.concat(path.stream(), Stream.of(step)).toList();
    }
}
