package dev.guerdon.sheets;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.BadFile;
import dev.guerdon.sheets.files.Grid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Matches a workbook's sheets to the tables that they are named after. A name that starts with # matches none. */
final class SheetNames {
    private static final NameMatcher<Table> TABLES = NameMatcher.ofTables(TableCatalogue.ALL);

    private SheetNames() {}

    /** The sheet of each wanted table that has one, by the table's name. */
    static Map<String, Grid> byTable(List<Grid> sheets, List<Table> wanted) {
        Map<String, Grid> found = new HashMap<>();
        for (Grid sheet : sheets) {
            Table table = tableOf(sheet);
            if (table != null && wanted.contains(table)) {
                Grid earlier = found.put(table.name(), sheet);
                if (earlier != null) {
                    throw BadFile.unreadable(
                            Phrase.of("sheets.twoSheets", Phrase.label(table.name()), of(List.of(earlier, sheet))));
                }
            }
        }
        return found;
    }

    static List<Grid> ofNoTable(List<Grid> sheets) {
        return sheets.stream().filter(sheet -> tableOf(sheet) == null).toList();
    }

    static List<String> of(List<Grid> sheets) {
        return sheets.stream().map(sheet -> requireNonNull(sheet.sheet())).toList();
    }

    private static @Nullable Table tableOf(Grid sheet) {
        String name = requireNonNull(sheet.sheet());
        return name.startsWith("#") ? null : TABLES.find(name);
    }
}
