package dev.guerdon.sheets.files;

import java.util.List;

/**
 * One row of a file, numbered as a spreadsheet shows it. Its cells are trimmed. {@code storage} is empty in a CSV
 * file.
 */
public record Line(int number, List<String> cells, List<Stored> storage) {
    public String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    public Stored stored(int index) {
        return index < storage.size() ? storage.get(index) : Stored.UNTYPED;
    }

    boolean isEmpty() {
        return cells.stream().allMatch(String::isEmpty);
    }

    /** Drops whatever cannot be seen from both ends. */
    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isInvisible(text.charAt(start))) {
            start++;
        }
        while (start < end && isInvisible(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isInvisible(char character) {
        return Character.isWhitespace(character)
                || Character.isSpaceChar(character)
                || Character.getType(character) == Character.FORMAT;
    }
}
