package dev.guerdon.sheets;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.contract.model.ImportWarning;
import dev.guerdon.contract.model.TableImport;
import dev.guerdon.platform.contract.FewFields;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.BadFile;
import dev.guerdon.sheets.files.CsvFile;
import dev.guerdon.sheets.files.FileLimits;
import dev.guerdon.sheets.files.Grid;
import dev.guerdon.sheets.files.WorkbookFile;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a file into overrides for one table. The rows of {@code replacedRules} that the file lacks are removed. */
record TableFileImport(Table table, JsonNode replacedRules, FileLimits limits) {
    TableImport ofCsv(byte[] file, @Nullable Charset named, Language language) {
        CsvFile csv = CsvFile.decode(file, named);
        Header header = Header.find(csv.grids(), table);
        if (header == null) {
            throw BadFile.unreadable(
                    csv.text().isBlank()
                            ? Phrase.of("sheets.emptyFile", Header.usualNames(table))
                            : Phrase.of(
                                    "sheets.noHeader",
                                    Phrase.label(table.name()),
                                    Header.usualNames(table),
                                    csv.encoding().name()));
        }
        TableImport read = read(header).encoding(csv.encoding().name());
        // Text in any other one-byte encoding is detected as Windows-1252 too.
        boolean guessed = named == null && csv.encoding().equals(CsvFile.WINDOWS_1252) && !csv.isAscii();
        String warning = Wording.in(language, Phrase.of("sheets.encodingGuessed"));
        return guessed ? read.warnings(List.of(new ImportWarning("encodingGuessed", warning))) : read;
    }

    TableImport ofWorkbook(byte[] file, @Nullable String sheetName) {
        try (WorkbookFile workbook = WorkbookFile.open(file, limits)) {
            List<Grid> sheets = workbook.sheets();
            Grid sheet = sheetName == null ? likelySheet(sheets) : sheetNamed(sheetName, sheets);
            return read(Header.require(sheet, table)).sheet(sheet.sheet());
        }
    }

    private Grid likelySheet(List<Grid> sheets) {
        Grid named = SheetNames.byTable(sheets, List.of(table)).get(table.name());
        if (named != null) {
            return named;
        }
        List<Grid> unnamed = SheetNames.ofNoTable(sheets);
        List<Grid> fitting = unnamed.size() == 1
                ? unnamed
                : unnamed.stream().filter(this::hasKeyColumns).toList();
        if (fitting.size() != 1) {
            throw BadFile.unreadable(Phrase.of("sheets.whichSheet", Phrase.label(table.name()), SheetNames.of(sheets)));
        }
        return fitting.get(0);
    }

    private boolean hasKeyColumns(Grid sheet) {
        Header header = Header.find(List.of(sheet), table);
        return header != null && header.has(header.keys());
    }

    private static Grid sheetNamed(String name, List<Grid> sheets) {
        return sheets.stream()
                .filter(sheet -> requireNonNull(sheet.sheet()).equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> BadFile.unreadable(
                        Phrase.of("sheets.noSuchSheet", SheetFaults.quote(name), SheetNames.of(sheets))));
    }

    private TableImport read(Header header) {
        SheetFaults faults = new SheetFaults();
        faults.turnTo(header.grid().sheet(), "");
        ObjectNode overrides = FewFields.Factory.SHARED.objectNode();
        Sheet sheet = Sheet.read(header, faults, limits, 0);
        SheetImport.read(sheet, replacedRules, new TablePatch(table, overrides, false), faults);
        faults.refuseIfAny();
        return new TableImport(overrides).ignoredColumns(sheet.ignoredColumns()).skippedRows(sheet.skippedRows());
    }
}
