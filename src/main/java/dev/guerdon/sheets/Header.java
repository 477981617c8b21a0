package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.sheets.CsvRows.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The row that names the columns. The row and the separator are found together: the pair that gives the most known
 * column names wins.
 */
record Header(char separator, Line line, List<Column> expected, List<Column> keys, NameMatcher<Column> labels) {
    static final Column SETTING =
            Column.plain("name", JsonNodeFactory.instance.objectNode().put("type", "string"));
    static final Column VALUE = Column.plain("value", SETTING.schema());

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MAX_ROWS_SEARCHED = 100;
    private static final Set<String> REMARKS =
            Set.of("note", "notes", "comment", "comments", "commentaire", "commentaires", "remarque", "remarques");

    /** A known column, and where the file has it. */
    record Place(int index, Column column, Cell.Heading heading) {
        Cell in(Line line) {
            return new Cell(line.number(), heading, column, line.cell(index));
        }
    }

    static Header find(String text, Table table) {
        List<Column> usual = table.isSettings() ? List.of(SETTING, VALUE) : table.keysAndColumns();
        Header header = best(text, usual, table.isSettings() ? usual : table.keys());
        if (header == null && table.isSettings()) {
            // Settings may also stand side by side, above one row of values.
            header = best(text, table.columns(), List.of());
        }
        if (header == null) {
            throw SheetFaults.unreadable((text.isBlank() ? "is empty" : "has no header row for " + table.name())
                    + "; it must be CSV with a row that names the columns (" + names(usual) + ")");
        }
        return header;
    }

    private static @Nullable Header best(String text, List<Column> expected, List<Column> keys) {
        NameMatcher<Column> labels = new NameMatcher<>(expected, Column::name);
        Header best = null;
        long mostNames = 0;
        for (char separator : SEPARATORS) {
            CsvRows lines = new CsvRows(text, separator);
            Line line = lines.next();
            for (int searched = 0; line != null && searched < MAX_ROWS_SEARCHED; searched++) {
                long names = line.cells().stream()
                        .map(labels::find)
                        .filter(Objects::nonNull)
                        .map(Column::name)
                        .distinct()
                        .count();
                if (names > mostNames) {
                    mostNames = names;
                    best = new Header(separator, line, expected, keys, labels);
                }
                line = lines.next();
            }
        }
        return best;
    }

    boolean listsSettings() {
        return expected.contains(SETTING);
    }

    /** Locates the known columns, and reports headings that are repeated, missing or possibly misspelt. */
    List<Place> places(SheetFaults faults) {
        List<Place> places = new ArrayList<>();
        // If every expected column is present, an unknown heading cannot be a misspelling, and is ignored.
        boolean complete = line.cells().stream().map(labels::find).toList().containsAll(expected);
        for (int index = 0; index < line.cells().size(); index++) {
            String written = line.cell(index);
            Column column = labels.find(written);
            if (column != null && has(places, column)) {
                faults.add(
                        line.number(),
                        Cell.Heading.lettered(index),
                        Fault.Kind.DUPLICATE,
                        SheetFaults.quote(written) + " is a second column for " + column.name());
            } else if (column != null) {
                places.add(new Place(index, column, Cell.Heading.of(column.name(), written)));
            } else if (!written.isEmpty() && !isRemark(written) && !complete) {
                faults.add(
                        line.number(),
                        Cell.Heading.lettered(index),
                        Fault.Kind.UNKNOWN_FIELD,
                        SheetFaults.quote(written) + " is not a column (known: " + names(expected)
                                + "); start it with # to have it ignored");
            }
        }
        List<Column> absent = keys.stream().filter(key -> !has(places, key)).toList();
        absent.forEach(key -> faults.add(
                line.number(),
                Cell.Heading.of(key.name(), key.name()),
                Fault.Kind.MISSING,
                "the header must have this column"));
        if (!absent.isEmpty()) {
            faults.refuseIfAny();
        }
        // Sorted so that the result does not depend on the order of the file's columns.
        places.sort(Comparator.comparing(place -> expected.indexOf(place.column())));
        return places;
    }

    List<String> ignoredHeadings() {
        return line.cells().stream()
                .filter(written -> !written.isEmpty() && labels.find(written) == null)
                .toList();
    }

    private static boolean isRemark(String written) {
        return written.startsWith("#") || REMARKS.contains(NameMatcher.fold(written));
    }

    private static boolean has(List<Place> places, Column column) {
        return places.stream().anyMatch(place -> place.column().equals(column));
    }

    static String names(List<Column> columns) {
        return columns.stream().map(Column::name).collect(Collectors.joining(", "));
    }
}
