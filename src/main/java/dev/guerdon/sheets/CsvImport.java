package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.guerdon.contract.model.TableImport;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.sheets.Sheet.Entry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turns a CSV file into overrides, a JSON merge patch on the rules. An empty cell removes an optional field, and a
 * column left out changes nothing.
 */
final class CsvImport {
    private final Table table;
    private final CellReader reader;
    private final SheetFaults faults;
    private final TablePatch patch;
    private final Map<List<String>, Integer> rowOfKeys = new HashMap<>();

    private CsvImport(Table table, CellReader reader, SheetFaults faults) {
        this.table = table;
        this.reader = reader;
        this.faults = faults;
        patch = new TablePatch(table);
    }

    /** The rows of {@code replacedRules} that the file lacks are removed. */
    static TableImport read(Table table, byte[] file, JsonNode replacedRules) {
        String text = Encodings.decode(file);
        Header header = Header.find(text, table);
        SheetFaults faults = new SheetFaults();
        List<Entry> entries = Sheet.entries(text, table, header, faults);
        NumberCells numbers =
                new NumberCells(header.separator(), entries.stream().flatMap(entry -> entry.values().stream()));

        CsvImport reading = new CsvImport(table, new CellReader(numbers), faults);
        entries.forEach(reading::take);
        faults.refuseIfAny();
        reading.removeRowsLeftOut(replacedRules);
        List<String> ignored = header.ignoredHeadings();
        return new TableImport(reading.patch.finish()).ignoredColumns(ignored.isEmpty() ? null : ignored);
    }

    private void take(Entry entry) {
        HeavyWork.stopIfAbandoned();
        List<String> keys =
                entry.keys().stream().flatMap(cell -> key(cell).stream()).toList();
        if (keys.size() < table.keys().size()) {
            // The row has a bad key and cannot be imported, but its other cells are still checked for faults.
            entry.values().stream().filter(cell -> !cell.text().isEmpty()).forEach(this::value);
            return;
        }
        if (!keys.isEmpty()) {
            Cell last = entry.keys().get(keys.size() - 1);
            Integer earlier = rowOfKeys.putIfAbsent(keys, last.row());
            if (earlier != null) {
                faults.add(last, Fault.Kind.DUPLICATE, "is also in row " + earlier);
            }
        }
        if (table.columns().isEmpty()) {
            patch.set(keys, List.of(), JsonNodeFactory.instance.objectNode());
        }
        for (Cell cell : entry.values()) {
            boolean belongs = table.rowHas(keys, cell.column());
            if (cell.text().isEmpty()) {
                if (belongs) {
                    clear(keys, cell, entry);
                }
            } else if (belongs) {
                value(cell).ifPresent(value -> patch.set(keys, cell.column().path(), value));
            } else {
                faults.add(cell, Fault.Kind.NOT_ALLOWED, "does not apply to " + keys.get(0) + "; empty the cell");
            }
        }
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
            faults.add(cell, Fault.Kind.MISSING, "is empty, and needs a value");
        } else {
            patch.remove(keys, column.path());
        }
    }

    private Optional<String> key(Cell cell) {
        if (cell.text().isEmpty()) {
            faults.add(cell, Fault.Kind.MISSING, "is empty, and must name the row");
            return Optional.empty();
        }
        if (TextCells.looksLikeAFooter(cell.text())) {
            faults.add(
                    cell,
                    Fault.Kind.NOT_ALLOWED,
                    "looks like a footer; delete the row, or type the key inside double quotes");
            return Optional.empty();
        }
        // A tier's key is a number, which a spreadsheet may show with decimals.
        String text = cell.column().name().equals("tier") ? cell.text().replaceFirst("[.,]00?$", "") : cell.text();
        return value(new Cell(cell.row(), cell.heading(), cell.column(), text)).map(JsonNode::asText);
    }

    private Optional<JsonNode> value(Cell cell) {
        try {
            return Optional.of(reader.read(cell.text(), cell.column()));
        } catch (BadCell bad) {
            faults.add(cell, bad.kind(), String.valueOf(bad.getMessage()));
            return Optional.empty();
        }
    }

    private void removeRowsLeftOut(JsonNode rules) {
        if (!table.isSettings() && table.fixedRows().isEmpty()) {
            table.rowsIn(rules)
                    .filter(row -> !rowOfKeys.containsKey(row.keys()))
                    .forEach(row -> patch.remove(row.keys(), List.of()));
        }
    }
}
