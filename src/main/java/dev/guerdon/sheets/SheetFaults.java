package dev.guerdon.sheets;

import dev.guerdon.contract.model.FieldError;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The faults of one file, gathered so that a person can mend them all at once. */
final class SheetFaults {
    private static final int MAX_IN_SENTENCE = 5;
    private static final int MAX_QUOTED_CHARACTERS = 70;

    private final List<FieldError> errors = new ArrayList<>();

    /** For what is wrong with the file as a whole. */
    static Refusal unreadable(String detail) {
        return Refusal.of(ErrorCode.INVALID_SPREADSHEET, "Correct the file", "", Fault.Kind.MALFORMED, detail);
    }

    static String quote(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= MAX_QUOTED_CHARACTERS;
        return "\"" + (fits ? text : text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED_CHARACTERS)) + "...")
                + "\"";
    }

    void add(Cell cell, Fault.Kind kind, String detail) {
        add(cell.row(), cell.heading(), kind, (cell.text().isEmpty() ? "the cell" : quote(cell.text())) + " " + detail);
    }

    void add(int row, Cell.Heading column, Fault.Kind kind, String sentence) {
        keep(new FieldError(
                        "body",
                        Fault.child("/" + row, column.name()),
                        EnumNames.camelCase(kind),
                        "row " + row + ", column " + column.described() + ": " + sentence)
                .row(row)
                .column(column.name()));
    }

    void add(int row, Fault.Kind kind, String sentence) {
        keep(new FieldError("body", "/" + row, EnumNames.camelCase(kind), "row " + row + ": " + sentence).row(row));
    }

    /** Refuses the file as soon as it has as many faults as one answer can list. */
    private void keep(FieldError error) {
        errors.add(error);
        if (errors.size() == Fault.MAX_LISTED) {
            refuseIfAny();
        }
    }

    void refuseIfAny() {
        if (errors.isEmpty()) {
            return;
        }
        errors.sort(Comparator.comparing(FieldError::getRow));
        String first = errors.stream()
                .limit(MAX_IN_SENTENCE)
                .map(FieldError::getDetail)
                .collect(Collectors.joining("; "));
        int more = errors.size() - MAX_IN_SENTENCE;
        throw new Refusal(
                ErrorCode.INVALID_SPREADSHEET,
                "Correct the file: " + first + "." + (more > 0 ? " See errors for " + more + " more." : ""),
                errors);
    }
}
