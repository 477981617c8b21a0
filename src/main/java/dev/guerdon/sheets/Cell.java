package dev.guerdon.sheets;

/** What a file says for one field. {@code row} is the number that a spreadsheet shows. */
record Cell(int row, Heading heading, Column column, String text) {
    /** A column of the file, by our name for it and by the words that help a person find it. */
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
