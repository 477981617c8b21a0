package dev.guerdon.sheets;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.FieldFault;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.Stored;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The faults of one file, gathered so that a person can mend them all at once. */
final class SheetFaults {
    private static final int MAX_IN_SENTENCE = 5;
    private static final int MAX_QUOTED_CHARACTERS = 70;

    private record Found(int sheetNumber, int row, FieldFault fault) {}

    private final List<Found> found = new ArrayList<>();
    private @Nullable String sheet;
    private int sheetNumber;
    private String pointer = "";

    static Phrase.Translated quote(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= MAX_QUOTED_CHARACTERS;
        String shown = fits ? text : text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED_CHARACTERS)) + "...";
        return language -> Wording.in(language, Phrase.of("sheets.quoted", shown));
    }

    /** The faults that follow are in this sheet, which is null in a CSV file. Their pointers start with {@code at}. */
    void turnTo(@Nullable String name, String at) {
        sheet = name;
        pointer = at;
        sheetNumber++;
    }

    void add(Cell cell, Fault.Kind kind, Phrase detail) {
        boolean shown = !cell.text().isEmpty() && cell.stored() != Stored.DATE && cell.stored() != Stored.UNCALCULATED;
        Object subject = shown ? quote(cell.text()) : Phrase.of("sheets.theCell");
        add(cell.row(), cell.heading(), kind, Phrase.of("sheets.cellFault", subject, detail));
    }

    void add(int row, Cell.Heading column, Fault.Kind kind, Phrase sentence) {
        keep(row, column.name(), kind, Phrase.of("sheets.inColumn", row, column.described(), sentence));
    }

    void add(int row, Fault.Kind kind, Phrase sentence) {
        keep(row, null, kind, Phrase.of("sheets.inRow", row, sentence));
    }

    /** Refuses the file as soon as it has as many faults as one answer can list. */
    private void keep(int row, @Nullable String column, Fault.Kind kind, Phrase placed) {
        String ofRow = pointer + "/" + row;
        Fault fault = new Fault(
                column == null ? ofRow : Fault.child(ofRow, column),
                kind,
                sheet == null ? placed : Phrase.of("sheets.inSheet", quote(sheet), placed));
        found.add(new Found(sheetNumber, row, new FieldFault("body", fault, new FieldFault.Cell(sheet, row, column))));
        if (found.size() == Fault.MAX_LISTED) {
            refuseIfAny();
        }
    }

    void refuseIfAny() {
        if (found.isEmpty()) {
            return;
        }
        List<FieldFault> faults = found.stream()
                .sorted(Comparator.comparingInt(Found::sheetNumber).thenComparingInt(Found::row))
                .map(Found::fault)
                .toList();
        Phrase first = faults.stream()
                .limit(MAX_IN_SENTENCE)
                .map(fault -> fault.fault().detail())
                .reduce((before, next) -> Phrase.of("sheets.twoFaults", before, next))
                .orElseThrow();
        int more = faults.size() - MAX_IN_SENTENCE;
        throw new Refusal(
                ErrorCode.INVALID_SPREADSHEET,
                more > 0 ? Phrase.of("sheets.correctMany", first, more) : Phrase.of("sheets.correct", first),
                faults);
    }
}
