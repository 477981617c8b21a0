package dev.guerdon.rules.values;

import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The languages that explanations and item names come in. */
public enum Language {
    ENGLISH("en", '.'),
    FRENCH("fr", ',');

    private final String tag;
    private final char decimalMark;

    Language(String tag, char decimalMark) {
        this.tag = tag;
        this.decimalMark = decimalMark;
    }

    public String tag() {
        return tag;
    }

    public String format(BigDecimal number) {
        return number.toPlainString().replace('.', decimalMark);
    }

    /**
     * The best match for an Accept-Language header. Falls back to English if the header is missing, malformed or names
     * no language of ours.
     */
    public static Language preferred(@Nullable String acceptLanguage) {
        if (acceptLanguage == null) {
            return ENGLISH;
        }
        try {
            for (Locale.LanguageRange range : Locale.LanguageRange.parse(acceptLanguage.replace('_', '-'))) {
                for (Language language : values()) {
                    if (range.getWeight() > 0 && (range.getRange() + "-").startsWith(language.tag + "-")) {
                        return language;
                    }
                }
            }
            return ENGLISH;
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return ENGLISH;
        }
    }
}
