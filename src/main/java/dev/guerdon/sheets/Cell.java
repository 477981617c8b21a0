package dev.guerdon.sheets;

import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.Stored;

/** One cell of an imported file. {@code row} is the row number that a spreadsheet shows. */
record Cell(int row, Heading heading, Column column, String text, Stored stored) {
    /** A column of the file. {@code name} goes into a fault's pointer, and {@code described} into its message. */
    record Heading(String name, Object described) {
        /** It adds the heading as the file has it, where that differs, so that the column can be found there. */
        static Heading of(Column column, String written) {
            Phrase.Translated known = column.inMessages();
            return new Heading(column.name(), (Phrase.Translated) language -> withWritten(known, written, language));
        }

        static Heading lettered(int index) {
            String letters = "";
            for (int rest = index; rest >= 0; rest = rest / 26 - 1) {
                letters = (char) ('A' + rest % 26) + letters;
            }
            return new Heading(letters, letters);
        }

        private static String withWritten(Phrase.Translated known, String written, Language language) {
            String name = known.in(language);
            return name.equals(written)
                    ? name
                    : name + " (" + SheetFaults.quote(written).in(language) + ")";
        }
    }

    Cell withText(String other) {
        return new Cell(row, heading, column, other, stored);
    }
}
