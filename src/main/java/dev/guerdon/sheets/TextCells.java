package dev.guerdon.sheets;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.Line;
import dev.guerdon.sheets.files.Stored;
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

    private static final Pattern FOOTER =
            Pattern.compile("(?i)((grand |sub|sous-)?tota(l|ls|ux)|total général|sum|somme)\\h?:?|[`_*~]{3,}");

    /**
     * Far longer than any text in the rules. The limit is needed because Unicode normalisation can take quadratic time.
     */
    static final int MAX_CHARACTERS = 1000;

    private TextCells() {}

    static String forCsv(String text, boolean alwaysQuoted) {
        return guard(quoteIfFragile(text, alwaysQuoted || text.startsWith("#") || MangledText.isAtRisk(text)));
    }

    /** A workbook marks a cell as text, so only what an import would alter needs escaping. */
    static String forWorkbook(String text, boolean alwaysQuoted) {
        return guardIfReadOtherwise(quoteIfFragile(text, alwaysQuoted));
    }

    static String guardIfReadOtherwise(String cell) {
        return unguard(cell).equals(cell) ? cell : guard(cell);
    }

    private static String quoteIfFragile(String text, boolean alwaysQuoted) {
        boolean fragile = alwaysQuoted
                || text.isEmpty()
                || isQuoted(text)
                || !text.equals(tidy(text))
                || MangledText.isFormulaError(text);
        return fragile ? "\"" + text + "\"" : text;
    }

    static String read(Cell cell) {
        if (cell.text().length() > MAX_CHARACTERS) {
            throw new BadCell(Fault.Kind.OUT_OF_BOUNDS, Phrase.of("sheets.textTooLong"));
        }
        String text = unguard(cell.text());
        if (isQuoted(text)) {
            return text.substring(1, text.length() - 1);
        }
        if (cell.column().isFragment()) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.needsQuotes"));
        }
        if (cell.stored() == Stored.UNTYPED && text.equals(cell.text())) {
            MangledText.refuseIfMangled(text);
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
    private static String tidy(String text) {
        return Normalizer.normalize(Line.trim(text), Normalizer.Form.NFC);
    }

    static boolean isQuoted(String text) {
        return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    }
}
