package dev.guerdon.sheets;

import dev.guerdon.rules.values.Fault;
import java.text.Normalizer;
import java.util.regex.Pattern;

/**
 * Escapes text for export, and unescapes it on import. An apostrophe goes before text that would run as a formula, and
 * double quotes go around text that a spreadsheet or an import would otherwise alter.
 */
final class TextCells {
    /**
     * Matches at the start and after any common separator, since a spreadsheet set to another separator starts a cell
     * there.
     */
    private static final String CELL_START = "(?<![^,;\\t\\r\\n])";

    private static final String FORMULA_AHEAD = "(?='*+[\\p{Zs}\"]*+[-=+@＝＋－＠])";
    private static final Pattern UNGUARDED = Pattern.compile(CELL_START + FORMULA_AHEAD);
    private static final Pattern GUARD = Pattern.compile(CELL_START + "'" + FORMULA_AHEAD);

    /** Text such as 007, 1e5 or 3-4, which a spreadsheet would turn into another number or a date. */
    private static final Pattern TAKEN_FOR_A_NUMBER = Pattern.compile("(?!(0|[1-9][0-9]{0,10})$)[0-9.][-0-9.,/:eE% ]*");

    private static final Pattern FORMULA_ERROR = Pattern.compile("#(N/A|DIV/0!|[A-Z]{3,7}[!?])");

    private static final Pattern FOOTER =
            Pattern.compile("(?i)((grand |sub|sous-)?tota(l|ls|ux)|total général|sum|somme)\\h?:?|[`_*~]{3,}");

    /**
     * Far longer than any text in the rules. The limit is needed because Unicode normalisation can take quadratic time.
     */
    static final int MAX_CHARACTERS = 1000;

    private TextCells() {}

    static String write(String text, boolean alwaysQuoted) {
        boolean fragile = alwaysQuoted
                || text.isEmpty()
                || text.startsWith("#")
                || isQuoted(text)
                || !text.equals(tidy(text))
                || TAKEN_FOR_A_NUMBER.matcher(text).matches();
        return guard(fragile ? "\"" + text + "\"" : text);
    }

    static String read(String cell, boolean alwaysQuoted) {
        if (cell.length() > MAX_CHARACTERS) {
            throw new BadCell(Fault.Kind.OUT_OF_BOUNDS, "is too long");
        }
        String text = unguard(cell);
        if (isQuoted(text)) {
            return text.substring(1, text.length() - 1);
        }
        if (alwaysQuoted) {
            throw new BadCell(
                    Fault.Kind.BAD_FORMAT,
                    "must be typed inside double quotes, which show whether it ends with a space");
        }
        if (FORMULA_ERROR.matcher(text).matches()) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, "is the error of a formula, not a value");
        }
        return tidy(text);
    }

    static boolean looksLikeAFooter(String key) {
        return FOOTER.matcher(key).matches();
    }

    static String guard(String text) {
        return UNGUARDED.matcher(text).replaceAll("'");
    }

    static String unguard(String cell) {
        return GUARD.matcher(cell).replaceAll("");
    }

    /** Text that looks the same must be the same key, however its accents were typed. */
    static String tidy(String text) {
        return Normalizer.normalize(trim(text), Normalizer.Form.NFC);
    }

    static String trim(String text) {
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

    private static boolean isQuoted(String text) {
        return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    }
}
