package dev.guerdon.ruleset;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Optimistic locking with If-Match, so that a designer cannot unknowingly overwrite another's change. */
final class IfMatch {
    private IfMatch() {}

    /**
     * Requires the ETag of the latest version. A weak ETag is accepted, because a proxy that compresses an answer makes
     * its ETag weak.
     */
    static void require(@Nullable String header, RulesetRef latest) {
        if (header == null || header.isBlank()) {
            throw new Refusal(
                    ErrorCode.IF_MATCH_REQUIRED,
                    "Send If-Match with the ETag of GET /v1/rulesets/" + latest.name()
                            + ", so that no other change is overwritten.");
        }
        boolean matches = Arrays.stream(header.split(",", -1))
                .map(tag -> tag.strip().replaceFirst("^W/", "").replace("\"", ""))
                .anyMatch(tag -> tag.equals("*") || tag.equals(latest.toString()));
        if (!matches) {
            throw new Refusal(
                    ErrorCode.IF_MATCH_STALE,
                    "The latest version is " + latest + ". Read it, apply your change to it, and send its ETag.");
        }
    }

    /**
     * For creating a ruleset. A caller that sends an ETag expects the ruleset to exist, and has most likely mistyped
     * its name.
     */
    static void requireNone(@Nullable String header, String newName) {
        if (header != null && !header.strip().equals("*")) {
            throw new Refusal(
                    ErrorCode.IF_MATCH_STALE,
                    "There is no ruleset named " + newName + ". To create it, leave out If-Match.");
        }
    }
}
