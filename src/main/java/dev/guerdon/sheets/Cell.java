package dev.guerdon.sheets;

/** One cell of an imported file. {@code row} is the row number that a spreadsheet shows. */
record Cell(int row, Heading heading, Column column, String text) {
    /** A column of the file. {@code name} goes into a fault's pointer, and {@code described} into its message. */
    record Heading(String name, String described) {
        static Heading of(String name, String written) {
            return new Heading(name, written.equals(name) ? name : name + " (" + SheetFaults.quote(written) + ")");
        }

        static Heading lettered(int index) {
            String letters = "";
            for (int rest = index; rest >= 0; rest = rest / 26 - 1) {
                letters = (char) ('A' + rest % 26) + letters;
            }
            return new Heading(letters, letters);
        }
    }
}
