package dev.guerdon.sheets;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.regex.Pattern;

/** The text that a spreadsheet, in English or French, alters when it opens a CSV file, and what it leaves in its place. */
final class MangledText {
    private static final String MONTH =
            "(jan(v(ier)?|uary)?|feb(ruary)?|f[eé]v(r(ier)?)?|mar(s|ch)?|apr(il)?|avr(il)?|may|mai|june?|juin|july?"
                    + "|juil(l(et)?)?|aug(ust)?|ao[uû]t?|sep(t(emb(er|re))?)?|oct(ob(er|re))?|nov(emb(er|re))?"
                    + "|d[eé]c(emb(er|re))?)\\.?";

    /** A number, amount, date or time, however it is written, or a truth value. Short whole numbers come back as they are. */
    private static final Pattern AT_RISK = Pattern.compile("(?iu)(?!(0|[1-9][0-9]{0,10})$)("
            + "[$€£¥(\\h]*+[.,]?[0-9][-+0-9.,/:et%$€£¥)\\h]*+(a|p|am|pm)?"
            + "|(?=.*[0-9])[-0-9.,/:\\h]*+" + MONTH + "[-0-9.,/:\\h]*+"
            + "|true|false|vrai|faux)");

    /** Spreadsheets write 1-Mar, 01-mars, Mar-01 or sept.-02, but never Mar-1. */
    private static final Pattern SAVED_DATE = Pattern.compile("(?iu)[0-9]{1,2}-" + MONTH + "(-[0-9]{2,4})?|" + MONTH
            + "-[0-9]{2}|([0-9]{1,2}/[0-9]{1,2}/[0-9]{2,4}|[0-9]{4}-[0-9]{2}-[0-9]{2})( [0-9:]{4,8})?"
            + "|[0-9]{1,3}:[0-9]{2}(:[0-9]{2})?( [AP]M)?");

    private static final Pattern SAVED_TRUTH = Pattern.compile("TRUE|FALSE|VRAI|FAUX");
    private static final Pattern SAVED_NUMBER = Pattern.compile("-?[0-9]([.,][0-9]+)?E[-+][0-9]{2,3}");

    private static final Pattern FORMULA_ERROR =
            Pattern.compile("#(N/A|N/D|DIV/0 ?!|[A-Z_]{3,12} ?[!?])|Err ?:[0-9]{3}");

    private MangledText() {}

    static boolean isAtRisk(String text) {
        return AT_RISK.matcher(text).matches();
    }

    static boolean isFormulaError(String cell) {
        return FORMULA_ERROR.matcher(cell).matches();
    }

    /** For unquoted text in a CSV file. An export quotes such text, so its original is probably lost. */
    static void refuseIfMangled(String text) {
        if (SAVED_DATE.matcher(text).matches()) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.becameADate"));
        } else if (SAVED_TRUTH.matcher(text).matches()) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.becameATruth"));
        } else if (SAVED_NUMBER.matcher(text).matches()) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.becameANumber"));
        }
    }
}
