package dev.guerdon.views;

import static java.util.Objects.requireNonNull;

import dev.guerdon.platform.PackagedFiles;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Language;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.regex.Pattern;

/**
 * Message templates with numbered placeholders, from {@code sentences/TOPIC.LANGUAGE.properties}.
 *
 * <p>{@link java.text.MessageFormat} is not used because it takes over twice as long (see LibraryBenchmark).
 * Explaining an attack takes about ten sentences, and the native executable only just meets that route's speed target.
 */
public final class Sentences<K extends Enum<K>> {
    private static final Pattern BRACE = Pattern.compile("[{}]");

    /** Each template is split at its braces. Parts at even indexes are text, and the others are placeholder numbers. */
    private final Map<Language, Map<K, String[]>> templates = new EnumMap<>(Language.class);

    public Sentences(String topic, Class<K> keys) {
        for (Language language : Language.values()) {
            ResourceBundle file = load("sentences/" + topic + "." + language.tag() + ".properties");
            Map<K, String[]> parts = new EnumMap<>(keys);
            for (K key : keys.getEnumConstants()) {
                parts.put(key, BRACE.split(file.getString(EnumNames.camelCase(key)), -1));
            }
            templates.put(language, parts);
        }
    }

    public String say(Language language, K key, List<?> facts) {
        String[] parts = requireNonNull(requireNonNull(templates.get(language)).get(key));
        StringBuilder sentence = new StringBuilder(96);
        for (int i = 0; i < parts.length; i++) {
            Object part = i % 2 == 0 ? parts[i] : facts.get(Integer.parseInt(parts[i]));
            sentence.append(part instanceof Fraction number ? language.format(number.shown()) : part);
        }
        return sentence.toString();
    }

    private static ResourceBundle load(String name) {
        try {
            return new PropertyResourceBundle(new ByteArrayInputStream(PackagedFiles.read(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
