package dev.guerdon.platform.words;

import com.ibm.icu.util.LocaleMatcher;
import com.ibm.icu.util.ULocale;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.LanguageChoice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses among a name's languages by one request's Accept-Language header. */
public final class AcceptedLanguages implements LanguageChoice {
    private static final int MAX_RANGES = 20;
    private static final List<String> ENGLISH_AND_FRENCH = List.of("en", "fr");

    private final @Nullable String header;
    private final Language ofSentences;
    private final Map<List<String>, String> chosen = new HashMap<>();

    public AcceptedLanguages(@Nullable String header) {
        this.header = header;
        this.ofSentences = Language.preferred(header);
    }

    /** The language of the service's own sentences. */
    public Language ofSentences() {
        return ofSentences;
    }

    @Override
    public String among(List<String> tags) {
        if (tags.size() == 1) {
            return tags.get(0);
        }
        // Names in the service's own two languages always agree with the sentences around them.
        return tags.equals(ENGLISH_AND_FRENCH) ? ofSentences.tag() : chosen.computeIfAbsent(tags, this::nearest);
    }

    private String nearest(List<String> tags) {
        LocaleMatcher.Builder supported = LocaleMatcher.builder().setNoDefaultLocale();
        tags.forEach(tag -> supported.addSupportedULocale(ULocale.forLanguageTag(tag)));
        int best = supported.build().getBestMatchResult(wanted()).getSupportedIndex();
        return best >= 0 ? tags.get(best) : Language.ENGLISH.among(tags);
    }

    private List<ULocale> wanted() {
        return Language.ranges(header).stream()
                .limit(MAX_RANGES)
                .map(ULocale::forLanguageTag)
                .toList();
    }
}
