package dev.guerdon.platform.words;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the key that a mistyped one was probably meant to be. */
final class NearestKey {
    private static final int MAX_EDITS = 3;

    private NearestKey() {}

    /** Case is ignored. A short key must be nearer than a long one, and the first of equally near keys wins. */
    static Optional<String> among(Collection<String> known, String typed) {
        int allowed = Math.min(MAX_EDITS, (typed.length() + 1) / 3);
        LevenshteinDistance distance = new LevenshteinDistance(allowed);
        String wanted = typed.toLowerCase(Locale.ROOT);
        String nearest = null;
        int fewest = allowed + 1;
        for (String key : known) {
            int edits = Math.abs(key.length() - typed.length()) < fewest
                    ? distance.apply(wanted, key.toLowerCase(Locale.ROOT))
                    : -1;
            if (edits >= 0 && edits < fewest) {
                nearest = key;
                fewest = edits;
            }
        }
        return Optional.ofNullable(nearest);
    }
}
