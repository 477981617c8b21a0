package dev.guerdon.platform.words;

import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A sentence with numbered placeholders. {@code {0}} is the first argument, and {@code {0|entry|entries}} is the
 * singular or the plural that goes with it.
 *
 * <p>{@link java.text.MessageFormat} is not used because it takes over twice as long (see LibraryBenchmark).
 * Explaining an attack takes about ten sentences, and the native executable only just meets that route's speed target.
 */
public final class Template {
    private static final Pattern BRACE = Pattern.compile("[{}]");

    /** @param forms the singular and the plural, or nothing if the argument itself is shown */
    private record Placeholder(int argument, List<String> forms, String textAfter) {}

    private final Language language;
    private final String opening;
    private final List<Placeholder> placeholders = new ArrayList<>();

    Template(Language language, String text) {
        this.language = language;
        String[] parts = BRACE.split(text, -1);
        opening = parts[0];
        for (int i = 1; i < parts.length; i += 2) {
            List<String> inside = List.of(parts[i].split("\\|", -1));
            placeholders.add(
                    new Placeholder(Integer.parseInt(inside.get(0)), inside.subList(1, inside.size()), parts[i + 1]));
        }
    }

    public String fill(List<?> arguments) {
        StringBuilder sentence = new StringBuilder(96).append(opening);
        for (Placeholder placeholder : placeholders) {
            Object argument = arguments.get(placeholder.argument());
            sentence.append(
                            placeholder.forms().isEmpty()
                                    ? Wording.in(language, argument)
                                    : placeholder.forms().get(isSingular(argument) ? 0 : 1))
                    .append(placeholder.textAfter());
        }
        return sentence.toString();
    }

    /** French counts anything under two as singular. */
    private boolean isSingular(Object count) {
        Number number = count instanceof Fraction fraction ? fraction.shown() : (Number) count;
        double size = Math.abs(number.doubleValue());
        return language == Language.FRENCH ? size < 2 : size == 1;
    }
}
