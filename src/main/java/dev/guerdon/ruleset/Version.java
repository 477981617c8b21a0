package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A published version. */
public record Version(Heading heading, Ruleset ruleset) {
    /** The text of a large answer is in memory several times over while it is written. */
    private static final long BYTES_TO_SEND_A_VALUE = 100;

    /** Who published it, when and why. */
    @RegisterForReflection
    public record Heading(
            String name,
            int version,
            String author,
            @Nullable String note,
            Instant publishedAt) {
        RulesetRef ref() {
            return new RulesetRef(name, version);
        }
    }

    Version(Heading heading, Rules rules) {
        this(heading, new Ruleset(heading.ref().toString(), null, rules, false));
    }

    static Version of(RulesetEntity head, Rules rules, String author, @Nullable String note, Instant publishedAt) {
        return new Version(new Heading(head.name, head.latestVersion, author, note, publishedAt), rules);
    }

    String etag() {
        return "\"" + ruleset.ref() + "\"";
    }

    Rules rules() {
        return ruleset.rules();
    }

    JsonNode document() {
        return ruleset.rules().document();
    }

    long bytesToSend() {
        return rules().size() * BYTES_TO_SEND_A_VALUE;
    }
}
