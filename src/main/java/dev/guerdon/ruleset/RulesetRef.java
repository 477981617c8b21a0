package dev.guerdon.ruleset;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import org.jspecify.annotations.Nullable;

/** A reference to a ruleset version: {@code name@n}, or just the name (a null version) for the latest. */
public record RulesetRef(String name, @Nullable Integer version) {
    public static final String DEFAULT_NAME = "default";

    /** Parses text that the contract's schema has already validated. Null means the default ruleset. */
    public static RulesetRef parse(@Nullable String text) {
        if (text == null) {
            return new RulesetRef(DEFAULT_NAME, null);
        }
        int at = text.indexOf('@');
        return at < 0
                ? new RulesetRef(text, null)
                : new RulesetRef(text.substring(0, at), Integer.parseInt(text.substring(at + 1)));
    }

    int numberUpTo(int latest) {
        if (version != null && version > latest) {
            throw new Refusal(ErrorCode.RULESET_NOT_FOUND, Phrase.of("rulesets.versionNotFound", this, latest));
        }
        return requireNonNullElse(version, latest);
    }

    @Override
    public String toString() {
        return version == null ? name : name + "@" + version;
    }
}
