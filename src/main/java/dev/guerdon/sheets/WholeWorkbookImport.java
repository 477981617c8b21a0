package dev.guerdon.sheets;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.contract.model.ImportedSheet;
import dev.guerdon.contract.model.WorkbookImport;
import dev.guerdon.platform.contract.FewFields;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.BadFile;
import dev.guerdon.sheets.files.FileLimits;
import dev.guerdon.sheets.files.Grid;
import dev.guerdon.sheets.files.WorkbookFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Turns the sheets of a workbook into one set of overrides. A table that has no sheet is left as it is. */
final class WholeWorkbookImport {

    private final JsonNode replacedRules;
    private final Map<String, Grid> sheetOfTable;
    private final ObjectNode overrides = FewFields.Factory.SHARED.objectNode();
    private final SheetFaults faults = new SheetFaults();
    private final FileLimits limits;
    private long cells;

    private WholeWorkbookImport(JsonNode replacedRules, Map<String, Grid> sheetOfTable, FileLimits limits) {
        this.limits = limits;
        this.replacedRules = replacedRules;
        this.sheetOfTable = sheetOfTable;
    }

    /** The rows of {@code replacedRules} that their table's sheet lacks are removed. */
    static WorkbookImport read(byte[] file, JsonNode replacedRules, FileLimits limits) {
        try (WorkbookFile workbook = WorkbookFile.open(file, limits)) {
            List<Grid> sheets = workbook.sheets();
            Map<String, Grid> sheetOfTable = SheetNames.byTable(sheets, TableCatalogue.ALL);
            if (sheetOfTable.isEmpty()) {
                throw BadFile.unreadable(Phrase.of("sheets.noTableSheet", SheetNames.of(sheets)));
            }
            List<String> ignored = SheetNames.of(SheetNames.ofNoTable(sheets));
            return new WholeWorkbookImport(replacedRules, sheetOfTable, limits)
                    .readSheets()
                    .ignoredSheets(ignored.isEmpty() ? null : ignored);
        }
    }

    private WorkbookImport readSheets() {
        List<ImportedSheet> read = new ArrayList<>();
        // The catalogue lists a table before those inside its rows, so their parents are known by then.
        for (Table table : TableCatalogue.ALL) {
            Grid grid = sheetOfTable.get(table.name());
            if (grid != null) {
                read.add(readSheet(table, grid));
            }
        }
        faults.refuseIfAny();
        return new WorkbookImport(overrides, read);
    }

    private ImportedSheet readSheet(Table table, Grid grid) {
        faults.turnTo(grid.sheet(), "/" + table.name());
        Sheet sheet = Sheet.read(Header.require(grid, table), faults, limits, cells);
        cells += sheet.cells();
        boolean hasEveryParent = !replacedRules.isMissingNode()
                && TableCatalogue.parentOf(table)
                        .filter(parent -> sheetOfTable.containsKey(parent.name()))
                        .isPresent();
        TablePatch patch = new TablePatch(table, overrides, hasEveryParent);
        patch.addTable();
        SheetImport.read(sheet, replacedRules, patch, faults);
        return new ImportedSheet(requireNonNull(grid.sheet()), table.name())
                .ignoredColumns(sheet.ignoredColumns())
                .skippedRows(sheet.skippedRows());
    }
}
