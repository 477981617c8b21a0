package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.BadFile;
import dev.guerdon.sheets.files.Grid;
import dev.guerdon.sheets.files.Line;
import dev.guerdon.sheets.files.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The row that names the columns. In a CSV file, the row and the separator are found together: the pair that gives the most known
 * column names wins.
 */
record Header(Table table, Grid grid, Line line, List<Column> expected, List<Column> keys, NameMatcher<Column> labels) {
    static final Column SETTING =
            Column.plain("name", JsonNodeFactory.instance.objectNode().put("type", "string"));
    static final Column VALUE = Column.plain("value", SETTING.schema());

    private static final int MAX_ROWS_SEARCHED = 100;
    private static final Set<String> REMARKS = Set.of(
            "note",
            "notes",
            "comment",
            "comments",
            "commentaire",
            "commentaires",
            "remark",
            "remarks",
            "remarque",
            "remarques");

    /** A known column, and where the file has it. */
    record Place(int index, Column column, Cell.Heading heading) {
        Cell in(Line line) {
            return new Cell(line.number(), heading, column, line.cell(index), line.stored(index));
        }
    }

    static List<Column> usualColumns(Table table) {
        return table.isSettings() ? List.of(SETTING, VALUE) : table.keysAndColumns();
    }

    static List<Phrase.Translated> usualNames(Table table) {
        return names(usualColumns(table));
    }

    static Header require(Grid sheet, Table table) {
        Header header = find(List.of(sheet), table);
        if (header == null) {
            throw BadFile.unreadable(Phrase.of(
                    "sheets.noHeaderInSheet", SheetFaults.quote(String.valueOf(sheet.sheet())), usualNames(table)));
        }
        return header;
    }

    static @Nullable Header find(List<Grid> grids, Table table) {
        List<Column> usual = usualColumns(table);
        Header header = best(table, grids, usual, table.isSettings() ? usual : table.keys());
        if (table.isSettings()) {
            // Settings may also stand side by side, above one row of values.
            return header != null ? header : best(table, grids, table.columns(), List.of());
        }
        return header == null ? null : header.withItsLanguages();
    }

    private Header withItsLanguages() {
        Table whole = NameColumns.asHeaded(table, line.cells());
        return new Header(
                whole, grid, line, whole.keysAndColumns(), keys, NameMatcher.ofColumns(whole.keysAndColumns()));
    }

    private static @Nullable Header best(Table table, List<Grid> grids, List<Column> expected, List<Column> keys) {
        NameMatcher<Column> labels = NameMatcher.ofColumns(expected);
        Header best = null;
        long mostNames = 0;
        for (Grid grid : grids) {
            Rows lines = grid.rows();
            Line line = lines.next();
            for (int searched = 0; line != null && searched < MAX_ROWS_SEARCHED; searched++) {
                Header candidate = new Header(table, grid, line, expected, keys, labels);
                long names = candidate.columns().map(Column::name).distinct().count();
                if (names > mostNames) {
                    mostNames = names;
                    best = candidate;
                }
                line = lines.next();
            }
        }
        return best;
    }

    /** A # switches a column off, except the first: there it is how many programs mark the header row. */
    private @Nullable Column columnAt(int index) {
        return index > 0 && line.cell(index).startsWith("#") ? null : labels.find(line.cell(index));
    }

    private Stream<Column> columns() {
        return IntStream.range(0, line.cells().size()).mapToObj(this::columnAt).filter(Objects::nonNull);
    }

    boolean has(List<Column> wanted) {
        return columns().toList().containsAll(wanted);
    }

    boolean listsSettings() {
        return expected.contains(SETTING);
    }

    /** Locates the known columns, and reports headings that are repeated, missing or possibly misspelt. */
    List<Place> places(SheetFaults faults) {
        List<Place> places = new ArrayList<>();
        // A file with every column that its table has always had is no hand-made one, so an unknown heading is ignored.
        // Not so for modifiers, where an ignored column of characters would give everyone their boost.
        boolean complete = table.holdsRules()
                && has(expected.stream()
                        .filter(column -> column.isOriginal() || table.section().equals("progression"))
                        .toList());
        for (int index = 0; index < line.cells().size(); index++) {
            String written = line.cell(index);
            Column column = columnAt(index);
            if (column != null && has(places, column)) {
                faults.add(
                        line.number(),
                        Cell.Heading.lettered(index),
                        Fault.Kind.DUPLICATE,
                        Phrase.of("sheets.repeatedColumn", SheetFaults.quote(written), column.inMessages()));
            } else if (column != null) {
                places.add(new Place(index, column, Cell.Heading.of(column, written)));
            } else if (!written.isEmpty() && !isRemark(written) && !complete) {
                faults.add(
                        line.number(),
                        Cell.Heading.lettered(index),
                        Fault.Kind.UNKNOWN_FIELD,
                        Phrase.of("sheets.unknownColumn", SheetFaults.quote(written), names(expected)));
            }
        }
        List<Column> absent = keys.stream().filter(key -> !has(places, key)).toList();
        absent.forEach(key -> faults.add(
                line.number(),
                new Cell.Heading(key.name(), key.inMessages()),
                Fault.Kind.MISSING,
                Phrase.of("sheets.missingColumn")));
        if (!absent.isEmpty()) {
            faults.refuseIfAny();
        }
        // Sorted so that the result does not depend on the order of the file's columns.
        places.sort(Comparator.comparing(place -> expected.indexOf(place.column())));
        return places;
    }

    List<String> ignoredHeadings() {
        return IntStream.range(0, line.cells().size())
                .filter(index -> !line.cell(index).isEmpty() && columnAt(index) == null)
                .mapToObj(line::cell)
                .toList();
    }

    private static boolean isRemark(String written) {
        return written.startsWith("#") || REMARKS.contains(NameMatcher.fold(written));
    }

    private static boolean has(List<Place> places, Column column) {
        return places.stream().anyMatch(place -> place.column().equals(column));
    }

    static List<Phrase.Translated> names(List<Column> columns) {
        return columns.stream().map(Column::inMessages).toList();
    }
}
