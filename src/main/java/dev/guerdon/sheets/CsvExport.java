package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.sheets.files.CsvFile;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Writes a table as CSV. The file starts with a byte-order mark, without which Excel would not read it as UTF-8. */
final class CsvExport {
    /** Excel shows no more of a number than this, and saves in CSV only what it shows. */
    private static final int MAX_NUMBER_CHARACTERS = 11;

    private CsvExport() {}

    static String write(ExportedTable table, JsonNode rules, char separator) {
        // With one column nothing shows the separator, and an import takes it for a comma.
        boolean unseen = table.columns().size() == 1 && separator != ',';
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setQuoteMode(unseen ? QuoteMode.ALL : QuoteMode.MINIMAL)
                .get();
        Stream<List<String>> rows = table.rows(rules)
                .map(row -> row.stream().map(value -> cell(value, separator)).toList());
        return Stream.concat(Stream.of(table.headings()), rows)
                .map(cells -> format.format(cells.toArray()) + "\r\n")
                .collect(Collectors.joining("", CsvFile.BYTE_ORDER_MARK, ""));
    }

    private static String cell(ExportedTable.Value value, char separator) {
        JsonNode json = value.json();
        if (json.isNumber()) {
            return number(json.decimalValue().stripTrailingZeros(), separator);
        } else if (json.isArray()) {
            return StepCells.holds(json) ? TextCells.guard(StepCells.write(json)) : ListCells.write(json);
        } else if (json.isObject()) {
            return TextCells.guard(Format.canonical(json));
        }
        return json.isTextual() ? TextCells.forCsv(json.asText(), value.quoted()) : json.asText();
    }

    private static String number(BigDecimal number, char separator) {
        // Tabs say nothing of the decimal mark, so 1.125 could be read as 1125.
        String digits = (separator == '\t' && number.scale() == 3 ? number.setScale(4) : number).toPlainString();
        String guard = digits.length() > MAX_NUMBER_CHARACTERS ? "'" : "";
        return guard + (separator == ';' ? digits.replace('.', ',') : digits);
    }
}
