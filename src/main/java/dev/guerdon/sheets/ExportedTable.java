package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.words.Labels;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table laid out as an export shows it, in either kind of file.
 *
 * @param labels the language of the editor's names, or null for the API's names
 */
record ExportedTable(Table table, @Nullable Language labels) {
    private static final Map<List<String>, NameMatcher<String>> MATCHERS = new ConcurrentHashMap<>();
    private static final List<String> ORIGINAL_TABLES = List.of("naming", "rarities", "qualities", "types", "tiers");

    /** A cell to write. A faulty draft may hold a value that is not of its column's type. */
    record Value(JsonNode json, boolean quoted) {}

    /**
     * The table with the columns that these documents need. Rules in the form of release 1.0.0 get all the columns that
     * it had, and so does a table with no row, to start from.
     */
    static ExportedTable of(Table whole, List<JsonNode> documents, @Nullable Language labels) {
        Table table = NameColumns.asUsed(whole, documents);
        if (!table.section().equals("loot") || table.isSettings()) {
            return new ExportedTable(table, labels);
        }
        boolean isEmpty = documents.stream().flatMap(table::rowsIn).findAny().isEmpty();
        boolean hasOriginalForm =
                documents.stream().anyMatch(rules -> ORIGINAL_TABLES.stream().allMatch(rules.path("loot")::has));
        List<Column> columns = table.columns().stream()
                .filter(column -> column.needed()
                        || (hasOriginalForm ? column.isOriginal() : isEmpty)
                        || documents.stream()
                                .flatMap(table::rowsIn)
                                .anyMatch(row -> !row.cell(column).isMissingNode()))
                .toList();
        return new ExportedTable(
                new Table(table.name(), table.path(), table.keys(), columns, table.fixedRows()), labels);
    }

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
            boolean misleading = key.equals(headings.get(values.size()))
                    || key.startsWith("#")
                    || passesForAnother(key, table.keys().get(values.size()))
                    || TextCells.looksLikeAFooter(key);
            values.add(new Value(TextNode.valueOf(key), misleading));
        }
        table.columns().forEach(column -> values.add(value(row, column)));
        return values;
    }

    private static Value value(Table.Row row, Column column) {
        JsonNode cell = row.cell(column);
        if (column.type() == Column.Type.INTEGER_LIST
                && cell.isArray()
                && ListCells.write(cell).length() > ListCells.MAX_CHARACTERS) {
            throw new Refusal(
                    ErrorCode.TOO_MUCH_WORK, Phrase.of("sheets.listFitsNoCell", column.inMessages(), row.keys()));
        }
        return new Value(cell, column.isFragment() || (cell.isTextual() && passesForAnother(cell.textValue(), column)));
    }

    /** Such as a game's own rarity "Unique", which an import would read as the built-in one. */
    private static boolean passesForAnother(String text, Column column) {
        List<String> known = column.choices().isEmpty() ? column.knownValues() : List.of();
        return !known.isEmpty()
                && !known.contains(text)
                && MATCHERS.computeIfAbsent(known, NameMatcher::ofChoices).find(text) != null;
    }

    private String nameOf(Column column) {
        return labels == null ? column.name() : column.label(labels);
    }
}
