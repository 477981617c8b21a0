package dev.guerdon.sheets.files;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A workbook writes a character that XML cannot hold as {@code _x0007_}. The workbook library neither writes nor reads
 * that form: it would drop such a character.
 */
public final class WorkbookText {
    private static final Pattern UNWRITABLE =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF\\p{Cs}]|_(?=x\\p{XDigit}{4})");
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private WorkbookText() {}

    public static String escape(String text) {
        return UNWRITABLE
                .matcher(text)
                .replaceAll(found -> "_x%04X_".formatted((int) found.group().charAt(0)));
    }

    static String unescape(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(
                        found -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
    }
}
