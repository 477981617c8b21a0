package dev.guerdon.rules.loot;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Text without case or accents, for searching and for matching names as people type them. */
final class SearchText {
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");

    private SearchText() {}

    static String fold(String text) {
        return MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                // By way of capitals, so that ß meets ss, and a dotless i meets i.
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT)
                .replace("ß", "ss")
                .replace('ς', 'σ')
                .replace('ø', 'o')
                .replace('ł', 'l')
                .replace('đ', 'd')
                .replace("œ", "oe")
                .replace("æ", "ae")
                .replace('’', '\'');
    }
}
