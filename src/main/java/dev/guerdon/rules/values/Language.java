package dev.guerdon.rules.values;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The languages that the service's own sentences come in. */
public enum Language implements LanguageChoice {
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

    @Override
    public String among(List<String> tags) {
        return tags.contains(tag)
                ? tag
                : Stream.of(this, ENGLISH)
                        .flatMap(
                                language -> tags.stream().filter(other -> (other + "-").startsWith(language.tag + "-")))
                        .findFirst()
                        .orElse(tags.get(0));
    }

    public String format(BigDecimal number) {
        return number.toPlainString().replace('.', decimalMark);
    }

    /**
     * The best match for an Accept-Language header. Falls back to English if the header is missing, malformed or names
     * no language of ours.
     */
    public static Language preferred(@Nullable String acceptLanguage) {
        for (String range : ranges(acceptLanguage)) {
            for (Language language : values()) {
                if ((range + "-").startsWith(language.tag + "-")) {
                    return language;
                }
            }
        }
        return ENGLISH;
    }

    /** The languages that the header accepts, best first. Empty if it is missing or malformed. */
    public static List<String> ranges(@Nullable String acceptLanguage) {
        if (acceptLanguage == null) {
            return List.of();
        }
        try {
            return Locale.LanguageRange.parse(acceptLanguage.replace('_', '-')).stream()
                    .filter(range -> range.getWeight() > 0)
                    .map(Locale.LanguageRange::getRange)
                    .toList();
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return List.of();
        }
    }
}
