package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.Sheet.Entry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes the rows of a CSV file, or of a workbook's sheet, into a merge patch on the rules. An empty cell removes an
 * optional field, and a column left out changes nothing.
 */
final class SheetImport {
    private final Table table;
    private final CellReader reader;
    private final SheetFaults faults;
    private final TablePatch patch;
    private final JsonNode replacedRules;
    private final Map<List<String>, Integer> rowOfKeys = new HashMap<>();

    private SheetImport(Table table, CellReader reader, TablePatch patch, SheetFaults faults, JsonNode replacedRules) {
        this.replacedRules = replacedRules;
        this.table = table;
        this.reader = reader;
        this.patch = patch;
        this.faults = faults;
    }

    /** The rows of {@code replacedRules} that the sheet lacks are removed. */
    static void read(Sheet sheet, JsonNode replacedRules, TablePatch patch, SheetFaults faults) {
        NumberCells numbers = new NumberCells(
                sheet.header().grid().separator(), sheet.entries().flatMap(entry -> entry.values().stream()));
        SheetImport reading = new SheetImport(sheet.table(), new CellReader(numbers), patch, faults, replacedRules);
        sheet.entries().forEach(reading::take);
        reading.removeRowsLeftOut();
        patch.addRequiredTables();
    }

    private void take(Entry entry) {
        HeavyWork.stopIfAbandoned();
        List<String> keys =
                entry.keys().stream().flatMap(cell -> key(cell).stream()).toList();
        if (keys.size() < table.keys().size()) {
            // The row has a bad key and cannot be imported, but its other cells are still checked for faults.
            entry.values().stream().filter(cell -> !cell.text().isEmpty()).forEach(cell -> value(List.of(), cell));
            return;
        }
        if (!keys.isEmpty()) {
            Cell last = entry.keys().get(keys.size() - 1);
            Integer earlier = rowOfKeys.putIfAbsent(keys, last.row());
            if (earlier != null) {
                faults.add(last, Fault.Kind.DUPLICATE, Phrase.of("sheets.repeatedRow", earlier));
            }
            if (keys.size() > 1 && !patch.hasPlaceFor(keys)) {
                Phrase.Label parent = Phrase.label(
                        TableCatalogue.parentOf(table).orElseThrow().name());
                faults.add(entry.keys().get(0), Fault.Kind.UNKNOWN_VALUE, Phrase.of("sheets.parentRemoved", parent));
                return;
            }
        }
        if (table.columns().isEmpty() || !table.holdsRules()) {
            patch.set(keys, List.of(), JsonNodeFactory.instance.objectNode());
        }
        for (Cell cell : entry.values()) {
            boolean belongs = table.rowHas(keys, cell.column());
            if (cell.text().isEmpty()) {
                if (belongs) {
                    clear(keys, cell, entry);
                }
            } else if (belongs) {
                value(keys, cell)
                        .ifPresent(value -> patch.set(keys, cell.column().path(), inPatch(keys, cell.column(), value)));
            } else {
                faults.add(cell, Fault.Kind.NOT_ALLOWED, Phrase.of("sheets.notForThisRow", Phrase.choice(keys.get(0))));
            }
        }
    }

    private JsonNode inPatch(List<String> keys, Column column, JsonNode value) {
        if (!value.isObject()) {
            return value;
        }
        JsonNode row = replacedRules.at(table.pathTo(keys).stream().reduce("", Fault::child));
        return JsonCells.replacing(new Table.Row(keys, row).cell(column), value);
    }

    private void clear(List<String> keys, Cell cell, Entry entry) {
        Column column = cell.column();
        List<Cell> group = entry.values().stream()
                .filter(other -> other.column().group().equals(column.group()))
                .toList();
        if (!column.group().isEmpty()
                && group.stream().allMatch(other -> other.text().isEmpty())) {
            // Remove the optional object only if the file has all of its columns.
            if (group.size()
                    == table.columns().stream()
                            .filter(other -> other.group().equals(column.group()))
                            .count()) {
                patch.remove(keys, column.group());
            }
        } else if (column.needed()) {
            faults.add(cell, Fault.Kind.MISSING, Phrase.of("sheets.needsAValue"));
        } else {
            patch.remove(keys, column.path());
        }
    }

    private Optional<String> key(Cell cell) {
        if (cell.text().isEmpty()) {
            faults.add(cell, Fault.Kind.MISSING, Phrase.of("sheets.needsAKey"));
            return Optional.empty();
        }
        if (TextCells.looksLikeAFooter(cell.text())) {
            faults.add(cell, Fault.Kind.NOT_ALLOWED, Phrase.of("sheets.footer"));
            return Optional.empty();
        }
        // A tier's key or a level is a number, which a spreadsheet may show with decimals.
        String text = List.of("tier", "level").contains(cell.column().name())
                ? cell.text().replaceFirst("[.,]00?$", "")
                : cell.text();
        return value(List.of(), cell.withText(text)).map(JsonNode::asText);
    }

    private Optional<JsonNode> value(List<String> keys, Cell cell) {
        try {
            JsonNode value = reader.read(cell);
            BadCell.throwFirst(CellRules.faults(table, keys, cell.column(), value));
            return Optional.of(value);
        } catch (BadCell bad) {
            faults.add(cell, bad.kind(), bad.detail());
            return Optional.empty();
        }
    }

    /** Rows that the contract names, such as the built-in rarities, stay. */
    private void removeRowsLeftOut() {
        if (!table.isSettings() && table.fixedRows().isEmpty()) {
            List<String> builtIn = table.keys().get(0).knownValues();
            table.rowsIn(replacedRules)
                    .filter(row -> !builtIn.contains(row.keys().get(0)))
                    .filter(row -> !rowOfKeys.containsKey(row.keys()))
                    .forEach(row -> patch.remove(row.keys(), List.of()));
        }
    }
}
