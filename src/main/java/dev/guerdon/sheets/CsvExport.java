package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Writes a table as CSV. The file starts with a byte-order mark, without which Excel would not read it as UTF-8. */
final class CsvExport {
    private CsvExport() {}

    static String write(Table table, JsonNode rules) {
        Stream<List<String>> rows = table.isSettings()
                ? table.rowsIn(rules)
                        .flatMap(row ->
                                table.columns().stream().map(column -> List.of(column.name(), cell(row, column))))
                : table.rowsIn(rules).map(row -> cells(table, row));
        List<Column> header = table.isSettings() ? List.of(Header.SETTING, Header.VALUE) : table.keysAndColumns();
        return Stream.concat(Stream.of(header.stream().map(Column::name).toList()), rows)
                .map(cells -> CSVFormat.RFC4180.format(cells.toArray()) + "\r\n")
                .collect(Collectors.joining("", Encodings.BYTE_ORDER_MARK, ""));
    }

    private static List<String> cells(Table table, Table.Row row) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < row.keys().size(); i++) {
            // Quote a key that looks like the header or a row of totals, which an import would skip or refuse.
            String key = row.keys().get(i);
            cells.add(TextCells.write(key, key.equals(table.keys().get(i).name()) || TextCells.looksLikeAFooter(key)));
        }
        table.columns().forEach(column -> cells.add(cell(row, column)));
        return cells;
    }

    private static String cell(Table.Row row, Column column) {
        JsonNode value = row.cell(column);
        if (value.isMissingNode()) {
            return "";
        }
        return switch (column.type()) {
            case INTEGER, NUMBER -> value.decimalValue().stripTrailingZeros().toPlainString();
            case BOOLEAN -> value.asText();
            case TEXT -> TextCells.write(value.asText(), column.isFragment());
            case INTEGER_LIST, TEXT_LIST -> ListCells.write(value);
        };
    }
}
