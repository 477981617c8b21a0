package dev.guerdon.ruleset;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Optimistic locking with If-Match, so that a designer cannot unknowingly overwrite another's change. */
final class IfMatch {
    /** One tag of a list. A comma between quotes is part of the tag. Tags without quotes are accepted too. */
    private static final Pattern TAG = Pattern.compile("(?:\"[^\"]*\"|[^,\\s])++");

    /** What a proxy adds to the tag of an answer that it compresses. Our own tags end in a digit. */
    private static final Pattern ADDED_BY_PROXY = Pattern.compile("^W/|--?(?:gzip|deflate|br|zstd)$");

    private IfMatch() {}

    /**
     * Requires the ETag of the latest version. It may have been made weak, as nginx does, or have gained a suffix such as
     * {@code -gzip}, as Apache does: it still names the same version.
     */
    static void require(@Nullable String header, RulesetRef latest) {
        if (header == null || header.isBlank()) {
            throw new Refusal(ErrorCode.IF_MATCH_REQUIRED, Phrase.of("rulesets.ifMatchRequired", latest.name()));
        }
        boolean matches = TAG.matcher(header)
                .results()
                .map(tag ->
                        ADDED_BY_PROXY.matcher(tag.group().replace("\"", "")).replaceAll(""))
                .anyMatch(tag -> tag.equals("*") || tag.equals(latest.toString()));
        if (!matches) {
            throw new Refusal(ErrorCode.IF_MATCH_STALE, Phrase.of("rulesets.ifMatchStale", latest));
        }
    }

    /**
     * For creating a ruleset. A caller that sends an ETag expects the ruleset to exist, and has most likely mistyped
     * its name.
     */
    static void requireNone(@Nullable String header, String newName) {
        if (header != null && !header.strip().equals("*")) {
            throw new Refusal(ErrorCode.IF_MATCH_STALE, Phrase.of("rulesets.ifMatchOnNewName", newName));
        }
    }
}
