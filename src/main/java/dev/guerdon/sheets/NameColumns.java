package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.BadFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A table has a column for its rows' names in each language. These add those beyond English and French. */
final class NameColumns {
    private static final int MAX_LANGUAGES = 200;
    private static final Pattern HEADING =
            Pattern.compile("(?i:name|nom)\\h*[.·]\\h*([A-Za-z]{2,3})((-[A-Za-z0-9]{2,8}){0,4})");

    private NameColumns() {}

    /** With the languages that these headings name. */
    static Table asHeaded(Table table, List<String> headings) {
        return with(
                table,
                headings.stream()
                        .map(HEADING::matcher)
                        .filter(Matcher::matches)
                        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT) + heading.group(2)));
    }

    /** With the languages that its rows have in any of these documents. */
    static Table asUsed(Table table, List<JsonNode> documents) {
        return with(
                table,
                documents.stream()
                        .flatMap(table::rowsIn)
                        .flatMap(row -> row.value().path("name").propertyStream())
                        .map(Map.Entry::getKey));
    }

    private static Table with(Table table, Stream<String> tags) {
        List<String> names = table.columns().stream().map(Column::name).toList();
        int last = names.indexOf("name.frFeminine");
        if (last < 0) {
            return table;
        }
        List<Column> columns = new ArrayList<>(table.columns());
        columns.addAll(
                last + 1,
                tags.filter(tag -> !names.contains("name." + tag))
                        .distinct()
                        .sorted()
                        .map(table.columns().get(last)::inLanguage)
                        .toList());
        if (columns.size() - names.size() > MAX_LANGUAGES) {
            throw BadFile.tooLarge(Phrase.of("sheets.tooManyLanguages", MAX_LANGUAGES));
        }
        return new Table(table.name(), table.path(), table.keys(), columns, table.fixedRows());
    }
}
