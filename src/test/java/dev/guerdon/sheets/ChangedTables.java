package dev.guerdon.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;

/** Exports and imports the tables in which some sections differ from a base. */
public final class ChangedTables {
    private ChangedTables() {}

    /** The overrides that each import gives. */
    public static Stream<JsonNode> roundTrips(JsonNode base, JsonNode sections) {
        return TableCatalogue.ALL.stream()
                .filter(table -> sections.has(table.path().get(0)))
                .filter(table -> !table.rowsIn(sections)
                        .toList()
                        .equals(table.rowsIn(base).toList()))
                .map(table -> TableFiles.overrides(
                        table, TableFiles.csv(table, sections).getBytes(UTF_8), sections));
    }
}
