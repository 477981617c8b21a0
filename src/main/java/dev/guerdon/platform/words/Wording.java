package dev.guerdon.platform.words;

import static java.util.Objects.requireNonNull;

import dev.guerdon.platform.packaged.PackagedFiles;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts phrases into words, from the files {@code sentences/AREA.LANGUAGE.properties}. */
public final class Wording {
    private static final Map<String, Map<String, Template>> FILES = new ConcurrentHashMap<>();

    private Wording() {}

    /** Words a {@link Phrase}, or anything that can be the argument of one. */
    public static String in(Language language, Object said) {
        if (said instanceof Fraction number) {
            return language.format(number.shown());
        } else if (said instanceof BigDecimal number) {
            return language.format(number);
        } else if (said instanceof Double number) {
            return language.format(BigDecimal.valueOf(number).stripTrailingZeros());
        } else if (said instanceof Phrase phrase) {
            return template(language, phrase.key()).fill(phrase.arguments());
        } else if (said instanceof Phrase.Label label) {
            return Labels.NAMES.in(language, label.name());
        } else if (said instanceof Phrase.Choice choice) {
            return Labels.CHOICES.in(language, choice.value());
        } else if (said instanceof Phrase.Row row) {
            return Labels.ROWS.in(language, row.key());
        } else if (said instanceof Phrase.Count count) {
            String grouped = String.format(Locale.ROOT, "%,d", count.value());
            return language == Language.FRENCH ? grouped.replace(',', '\u202f') : grouped;
        } else if (said instanceof Phrase.Nearest hint) {
            return NearestKey.among(hint.known(), hint.key())
                    .map(key -> in(language, Phrase.of("fields.nearest", key)))
                    .orElse("");
        } else if (said instanceof Phrase.Translated text) {
            return text.in(language);
        } else if (said instanceof Collection<?> list) {
            return list.stream().map(entry -> in(language, entry)).collect(Collectors.joining(", "));
        }
        return said.toString();
    }

    /**
     * The same phrase for someone who does not call the API. Where a line speaks of headers, routes or pointers, the
     * line {@code KEY.summary} says it without them.
     */
    public static Phrase summary(Phrase phrase) {
        String key = phrase.key() + ".summary";
        return new Phrase(
                find(Language.ENGLISH, key) == null ? phrase.key() : key,
                phrase.arguments().stream()
                        .map(argument -> argument instanceof Phrase inner ? summary(inner) : argument)
                        .toList());
    }

    public static Template template(Language language, String key) {
        return requireNonNull(find(language, key), key);
    }

    private static @Nullable Template find(Language language, String key) {
        int dot = key.indexOf('.');
        return file(language, key.substring(0, dot)).get(key.substring(dot + 1));
    }

    /** A file is read when it is first needed. */
    static Map<String, Template> file(Language language, String area) {
        return FILES.computeIfAbsent(area + "." + language.tag(), name -> {
            ResourceBundle lines = read("sentences/" + name + ".properties");
            return lines.keySet().stream()
                    .collect(Collectors.toUnmodifiableMap(
                            key -> key, key -> new Template(language, lines.getString(key))));
        });
    }

    private static ResourceBundle read(String name) {
        try {
            return new PropertyResourceBundle(new ByteArrayInputStream(PackagedFiles.read(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
