package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.guerdon.platform.words.Labels;
import dev.guerdon.rules.values.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table laid out as an export shows it, in either kind of file.
 *
 * @param labels the language of the editor's names, or null for the API's names
 */
record ExportedTable(Table table, @Nullable Language labels) {
    /** A cell to write. A faulty draft may hold a value that is not of its column's type. */
    record Value(JsonNode json, boolean quoted) {}

    String name() {
        return labels == null ? table.name() : Labels.NAMES.in(labels, table.name());
    }

    List<Column> columns() {
        return Header.usualColumns(table);
    }

    List<String> headings() {
        return columns().stream().map(this::nameOf).toList();
    }

    Stream<List<Value>> rows(JsonNode rules) {
        if (table.isSettings()) {
            return table.rowsIn(rules)
                    .flatMap(row -> table.columns().stream()
                            .map(column ->
                                    List.of(new Value(TextNode.valueOf(nameOf(column)), false), value(row, column))));
        }
        Stream<Table.Row> rows = table.rowsIn(rules);
        Comparator<Table.Row> byKeys = Comparator.comparing(row -> String.join("\0", row.keys()));
        List<String> headings = headings();
        return (table.fixedRows().isEmpty() ? rows.sorted(byKeys) : rows).map(row -> values(row, headings));
    }

    private List<Value> values(Table.Row row, List<String> headings) {
        List<Value> values = new ArrayList<>();
        for (String key : row.keys()) {
            // An import would skip or refuse a row that looks like the header, a comment or a row of totals.
            boolean misleading =
                    key.equals(headings.get(values.size())) || key.startsWith("#") || TextCells.looksLikeAFooter(key);
            values.add(new Value(TextNode.valueOf(key), misleading));
        }
        table.columns().forEach(column -> values.add(value(row, column)));
        return values;
    }

    private static Value value(Table.Row row, Column column) {
        return new Value(row.cell(column), column.isFragment());
    }

    private String nameOf(Column column) {
        return labels == null ? column.name() : column.label(labels);
    }
}
