package dev.guerdon.sheets;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.sheets.CsvRows.Line;
import dev.guerdon.sheets.Header.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Sorts a file's cells into the rows of a table, whatever its layout. It does not read their values. */
final class Sheet {
    static final int MAX_CELLS = 200_000;

    private static final Pattern FIGURE = Pattern.compile("-?[0-9]+([.,][0-9]+)?\\h?%?");

    /** The keys are in the table's order. */
    record Entry(List<Cell> keys, List<Cell> values) {}

    private final Table table;
    private final Header header;
    private final SheetFaults faults;
    private final List<Place> places;
    private final NameMatcher<Column> settings;
    private final Map<String, Integer> rowOfSetting = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();

    private Sheet(Table table, Header header, SheetFaults faults) {
        this.table = table;
        this.header = header;
        this.faults = faults;
        places = header.places(faults);
        settings = new NameMatcher<>(table.columns(), Column::name);
    }

    static List<Entry> entries(String text, Table table, Header header, SheetFaults faults) {
        Sheet sheet = new Sheet(table, header, faults);
        CsvRows lines = new CsvRows(text, header.separator());
        int cells = 0;
        for (Line line = lines.next(); line != null; line = lines.next()) {
            cells += sheet.places.size();
            if (cells > MAX_CELLS) {
                throw new Refusal(
                        ErrorCode.BODY_TOO_LARGE, "Keep the file within " + MAX_CELLS + " cells, or split it.");
            }
            sheet.take(line);
        }
        Integer brokenRow = lines.brokenRow();
        if (brokenRow != null) {
            faults.add(
                    brokenRow,
                    Fault.Kind.MALFORMED,
                    "a quotation mark is unclosed or out of place, or the row has more than "
                            + CsvRows.MAX_ROW_CHARACTERS + " characters");
        }
        return sheet.entries;
    }

    private void take(Line line) {
        if (line.number() < header.line().number()) {
            if (looksLikeData(line)) {
                faults.add(
                        line.number(),
                        Fault.Kind.NOT_ALLOWED,
                        "this looks like data, but is above the header in row "
                                + header.line().number());
            }
        } else if (!line.cells().equals(header.line().cells()) && !isRemark(line)) {
            refuseCellsWithNoHeading(line);
            List<Cell> keys = header.keys().stream().map(key -> cell(key, line)).toList();
            if (header.listsSettings()) {
                takeSetting(keys.get(0), keys.get(1));
            } else {
                takeRow(keys, line);
            }
        }
    }

    private void takeRow(List<Cell> keys, Line line) {
        if (table.isSettings() && !entries.isEmpty()) {
            faults.add(line.number(), Fault.Kind.DUPLICATE, "settings that stand side by side take one row of values");
            return;
        }
        entries.add(new Entry(
                keys,
                places.stream()
                        .filter(place -> !table.keys().contains(place.column()))
                        .map(place -> place.in(line))
                        .toList()));
    }

    private void takeSetting(Cell name, Cell value) {
        Column setting = settings.find(name.text());
        if (setting == null) {
            faults.add(
                    name,
                    Fault.Kind.UNKNOWN_FIELD,
                    "must name a setting (known: " + Header.names(table.columns()) + ")");
            return;
        }
        Integer earlier = rowOfSetting.putIfAbsent(setting.name(), name.row());
        if (earlier != null) {
            faults.add(name, Fault.Kind.DUPLICATE, "is also set in row " + earlier);
            return;
        }
        Cell.Heading heading =
                new Cell.Heading(value.heading().name(), value.heading().described() + " of " + setting.name());
        entries.add(new Entry(List.of(), List.of(new Cell(value.row(), heading, setting, value.text()))));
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

    private static boolean isRemark(Line line) {
        return line.cell(0).startsWith("# ") && line.cells().stream().skip(1).allMatch(String::isEmpty);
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
                        SheetFaults.quote(line.cell(index))
                                + " has no heading; name the column, or quote a cell that holds the separator"));
    }
}
