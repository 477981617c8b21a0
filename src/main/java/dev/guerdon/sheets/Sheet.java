package dev.guerdon.sheets;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.Header.Place;
import dev.guerdon.sheets.files.CsvRows;
import dev.guerdon.sheets.files.FileLimits;
import dev.guerdon.sheets.files.Line;
import dev.guerdon.sheets.files.Rows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorts a file's cells into the rows of a table, whatever its layout. It does not read their values. */
final class Sheet {

    private static final Pattern FIGURE = Pattern.compile("-?[0-9]+([.,][0-9]+)?\\h?%?");

    /** The keys are in the table's order. */
    record Entry(List<Cell> keys, List<Cell> values) {}

    private final Table table;
    private final Header header;
    private final SheetFaults faults;
    private final List<Place> places;
    private final List<Integer> keyPlaces;
    private final NameMatcher<Column> settings;
    private final Map<String, Integer> rowOfSetting = new HashMap<>();

    /** A row is kept as its line, whose repeated texts are shared. Its cells would take several times the memory. */
    private final List<Supplier<Entry>> entries = new ArrayList<>();

    private final Map<Object, Object> shared = new HashMap<>();
    private long cells;
    private int skippedRows;

    private Sheet(Table table, Header header, SheetFaults faults) {
        this.table = table;
        this.header = header;
        this.faults = faults;
        places = header.places(faults);
        keyPlaces = places.stream()
                .filter(place -> table.keys().contains(place.column()))
                .map(Place::index)
                .toList();
        settings = NameMatcher.ofColumns(table.columns());
    }

    static Sheet read(Header header, SheetFaults faults, FileLimits limits, long earlierCells) {
        Sheet sheet = new Sheet(header.table(), header, faults);
        Rows lines = header.grid().rows();
        for (Line line = lines.next(); line != null; line = lines.next()) {
            sheet.cells += sheet.places.size();
            if (sheet.cells > limits.cellsLeft(earlierCells)) {
                // The refusal says how much heap the whole sheet needs.
                while (limits.hasKey() && lines.next() != null) {
                    sheet.cells += sheet.places.size();
                }
                throw limits.tooManyCells(earlierCells, sheet.cells);
            }
            sheet.take(line);
        }
        Integer brokenRow = lines.brokenRow();
        if (brokenRow != null) {
            faults.add(brokenRow, Fault.Kind.MALFORMED, Phrase.of("sheets.brokenRow", CsvRows.MAX_ROW_CHARACTERS));
        }
        return sheet;
    }

    Table table() {
        return table;
    }

    Header header() {
        return header;
    }

    Stream<Entry> entries() {
        return entries.stream().map(Supplier::get);
    }

    long cells() {
        return cells;
    }

    /** Null if there are none, as in an answer. */
    @Nullable
    Integer skippedRows() {
        return skippedRows == 0 ? null : skippedRows;
    }

    /** Null if there are none, as in an answer. */
    @Nullable
    List<String> ignoredColumns() {
        List<String> ignored = header.ignoredHeadings();
        return ignored.isEmpty() ? null : ignored;
    }

    private void take(Line line) {
        if (line.cells().equals(header.line().cells())) {
            return;
        }
        if (isSwitchedOff(line)) {
            skippedRows++;
        } else if (line.number() < header.line().number()) {
            if (looksLikeData(line)) {
                faults.add(
                        line.number(),
                        Fault.Kind.NOT_ALLOWED,
                        Phrase.of("sheets.dataAboveHeader", header.line().number()));
            }
        } else {
            refuseCellsWithNoHeading(line);
            if (header.listsSettings()) {
                takeSetting(cell(Header.SETTING, line), cell(Header.VALUE, line));
            } else {
                takeRow(new Line(
                        line.number(), line.cells().stream().map(this::shared).toList(), shared(line.storage())));
            }
        }
    }

    @SuppressWarnings("unchecked") // equal objects are of the same type
    private <T> T shared(T value) {
        return (T) shared.computeIfAbsent(value, first -> first);
    }

    private void takeRow(Line line) {
        if (table.isSettings() && !entries.isEmpty()) {
            faults.add(line.number(), Fault.Kind.DUPLICATE, Phrase.of("sheets.secondRowOfSettings"));
            return;
        }
        entries.add(() -> new Entry(
                header.keys().stream().map(key -> cell(key, line)).toList(),
                places.stream()
                        .filter(place -> !keyPlaces.contains(place.index()))
                        .map(place -> place.in(line))
                        .toList()));
    }

    private void takeSetting(Cell name, Cell value) {
        Column setting = settings.find(name.text());
        if (setting == null) {
            faults.add(
                    name, Fault.Kind.UNKNOWN_FIELD, Phrase.of("sheets.unknownSetting", Header.names(table.columns())));
            return;
        }
        Integer earlier = rowOfSetting.putIfAbsent(setting.name(), name.row());
        if (earlier != null) {
            faults.add(name, Fault.Kind.DUPLICATE, Phrase.of("sheets.repeatedSetting", earlier));
            return;
        }
        Cell.Heading heading = new Cell.Heading(
                value.heading().name(),
                Phrase.of("sheets.ofSetting", value.heading().described(), setting.inMessages()));
        entries.add(() ->
                new Entry(List.of(), List.of(new Cell(value.row(), heading, setting, value.text(), value.stored()))));
    }

    private Cell cell(Column column, Line line) {
        return places.stream()
                .filter(place -> place.column().equals(column))
                .findFirst()
                .orElseThrow()
                .in(line);
    }

    /**
     * Rows above the header are normally skipped as titles. But sorting a sheet can move the header below data rows,
     * and those must not be lost silently.
     */
    private boolean looksLikeData(Line line) {
        if (header.listsSettings()) {
            return settings.find(cell(Header.SETTING, line).text()) != null;
        }
        return header.keys().stream().noneMatch(key -> cell(key, line).text().isEmpty())
                && places.stream()
                        .anyMatch(place -> place.column().isNumeric()
                                && FIGURE.matcher(line.cell(place.index())).matches());
    }

    /**
     * A # switches a row off, before a key or at the start of the row. But where the first column holds other text, a
     * value such as the colour #c0c0c0 is no comment, so there the # needs a space after it.
     */
    private boolean isSwitchedOff(Line line) {
        boolean startsWithText = places.stream()
                .noneMatch(place -> place.index() == 0 && !place.column().isTypedAsText());
        return (startsWithText ? line.cell(0).startsWith("# ") : hasCommentMark(line.cell(0)))
                || header.keys().stream()
                        .filter(key -> !key.equals(Header.VALUE))
                        .anyMatch(key -> hasCommentMark(cell(key, line).text()));
    }

    private static boolean hasCommentMark(String cell) {
        return cell.startsWith("#") && !MangledText.isFormulaError(cell);
    }

    /** A cell under no heading usually comes from an extra separator, such as an unquoted decimal comma. */
    private void refuseCellsWithNoHeading(Line line) {
        IntStream.range(0, line.cells().size())
                .filter(index ->
                        header.line().cell(index).isEmpty() && !line.cell(index).isEmpty())
                .forEach(index -> faults.add(
                        line.number(),
                        Cell.Heading.lettered(index),
                        Fault.Kind.UNKNOWN_FIELD,
                        Phrase.of("sheets.noHeading", SheetFaults.quote(line.cell(index)))));
    }
}
