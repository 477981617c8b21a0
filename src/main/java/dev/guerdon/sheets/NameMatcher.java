package dev.guerdon.sheets;

import dev.guerdon.ruleset.FrenchNames;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Matches the names of columns, settings and choices as people write them: ignoring case, accents and spaces, and
 * accepting synonyms and French names.
 */
final class NameMatcher<T> {
    private static final Pattern DECORATION = Pattern.compile("[^\\p{L}\\p{N},;|\\t]");
    private static final Map<String, List<String>> SYNONYMS = Map.of(
            "actor", List.of("acteur"),
            "target", List.of("cible"),
            "factors", List.of("facteurs"),
            "attack", List.of("attaque", "attaquer"),
            "source", List.of("action"),
            "name", List.of("nom", "setting", "key", "clé", "parameter", "paramètre", "coefficient"),
            "value", List.of("valeur"));

    private final Map<String, T> known = new HashMap<>();

    NameMatcher(List<T> things, Function<T, String> name) {
        things.forEach(thing -> known.put(fold(name.apply(thing)), thing));
        for (T thing : things) {
            String ours = name.apply(thing);
            Stream.concat(FrenchNames.of(ours), SYNONYMS.getOrDefault(ours, List.of()).stream())
                    .forEach(other -> known.putIfAbsent(fold(other), thing));
        }
    }

    @Nullable
    T find(String written) {
        T exact = known.get(fold(written));
        return exact != null ? exact : known.get(fold(written.replace("%", "percent")));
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
