package dev.guerdon.sheets;

import static java.util.Map.entry;

import dev.guerdon.platform.words.Labels;
import dev.guerdon.rules.values.Language;
import dev.guerdon.ruleset.FrenchNames;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Matches the names of tables, columns, settings and choices as people write them: ignoring case, accents and spaces, and
 * accepting the editor's labels in either language, synonyms and the French back office's names.
 */
final class NameMatcher<T> {
    private static final Pattern DECORATION = Pattern.compile("[^\\p{L}\\p{N},;|\\t]");
    private static final Map<String, List<String>> SYNONYMS = Map.ofEntries(
            entry("actor", List.of("acteur")),
            entry("target", List.of("cible")),
            entry("factors", List.of("facteurs")),
            entry("attack", List.of("attaque", "attaquer")),
            entry("source", List.of("action")),
            entry("modifier", List.of("id", "name", "nom")),
            entry("from", List.of("start", "start (UTC)", "début", "début (UTC)")),
            entry("until", List.of("end", "end (UTC)", "fin", "fin (UTC)")),
            entry("name", List.of("nom", "setting", "réglage", "key", "clé", "parameter", "paramètre", "coefficient")),
            entry("value", List.of("valeur")));

    private final Map<String, T> known = new HashMap<>();

    private NameMatcher(List<T> things, Function<T, String> name, BiFunction<T, Language, String> label) {
        things.forEach(thing -> known.put(fold(name.apply(thing)), thing));
        for (T thing : things) {
            String ours = name.apply(thing);
            Stream.of(
                            FrenchNames.of(ours),
                            SYNONYMS.getOrDefault(ours, List.of()).stream(),
                            Stream.of(Language.values()).map(language -> label.apply(thing, language)))
                    .flatMap(Function.identity())
                    .forEach(other -> known.putIfAbsent(foldWithPercent(other), thing));
        }
    }

    static NameMatcher<Table> ofTables(List<Table> tables) {
        return new NameMatcher<>(tables, Table::name, (table, language) -> Labels.NAMES.in(language, table.name()));
    }

    static NameMatcher<Column> ofColumns(List<Column> columns) {
        return new NameMatcher<>(columns, Column::name, Column::label);
    }

    static NameMatcher<String> ofChoices(List<String> choices) {
        return new NameMatcher<>(
                choices, Function.identity(), (choice, language) -> Labels.CHOICES.in(language, choice));
    }

    @Nullable
    T find(String written) {
        T exact = known.get(foldWithPercent(written));
        return exact != null ? exact : known.get(fold(written));
    }

    /** The sign counts, so that "Chance", which holds fractions, and "Chance (%)" are told apart. */
    private static String foldWithPercent(String written) {
        return fold(written.replace("%", "percent"));
    }

    /**
     * Drops case, accents and punctuation. CSV separators are kept, so that a row split at the wrong one matches
     * nothing.
     */
    static String fold(String written) {
        if (written.isEmpty() || written.length() > TextCells.MAX_CHARACTERS) {
            return written;
        }
        return DECORATION
                .matcher(Normalizer.normalize(written, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }
}
