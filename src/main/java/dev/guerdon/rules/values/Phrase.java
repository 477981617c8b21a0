package dev.guerdon.rules.values;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * Something to tell a person, not yet in any language. The key {@code loot.tooDeep} stands for the line {@code tooDeep}
 * of {@code sentences/loot.en.properties} and of its French twin. Write each key whole, as a literal, so that a test
 * can find it.
 *
 * @param arguments each is text, a number, another phrase, one of the types below, or a collection of those,
 *     which is listed with commas
 */
public record Phrase(String key, List<?> arguments) {
    /** The editor's name for a table or a field. */
    public record Label(String name) {}

    /** The editor's word for one of the values that a field may have. */
    public record Choice(String value) {}

    /** A row that has no name of its own, such as a race. Only the keys that Guerdon ships have words. */
    public record Row(String key) {}

    /** A hint at the known key that a mistyped one is nearest to. It is empty if none is near. */
    public record Nearest(String key, Collection<String> known) {}

    /** A whole number with its thousands set apart. */
    public record Count(long value) {}

    /** Text that brings its own translations, such as a monster's name. */
    public interface Translated {
        String in(Language language);
    }

    public static Phrase of(String key, Object... arguments) {
        return new Phrase(key, Arrays.asList(arguments));
    }

    public static Label label(String name) {
        return new Label(name);
    }

    public static Choice choice(String value) {
        return new Choice(value);
    }

    public static Row row(String key) {
        return new Row(key);
    }

    /** The word for a constant, as it is written in the middle of a sentence. */
    public static Phrase term(Enum<?> constant) {
        return of("terms." + EnumNames.camelCase(constant));
    }
}
