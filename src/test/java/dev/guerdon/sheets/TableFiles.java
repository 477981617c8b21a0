package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.rules.values.Language;
import dev.guerdon.sheets.files.FileLimits;

/** One table out and in, as the service does it when a request sets no option. */
final class TableFiles {
    private TableFiles() {}

    static String csv(Table table, JsonNode rules) {
        return CsvExport.write(new ExportedTable(table, null), rules, ',');
    }

    static JsonNode overrides(Table table, byte[] csv, JsonNode replaced) {
        return new TableFileImport(table, replaced, FileLimits.KEYLESS)
                .ofCsv(csv, null, Language.ENGLISH)
                .getOverrides();
    }
}
