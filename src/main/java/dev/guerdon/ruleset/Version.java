package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A published version. */
public record Version(Heading heading, Ruleset ruleset, Map<String, Integer> valuesBySection) {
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
        this(
                heading,
                new Ruleset(heading.ref().toString(), false, rules),
                rules.document()
                        .propertyStream()
                        .collect(Collectors.toMap(Map.Entry::getKey, section -> Rules.size(section.getValue()))));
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

    /** The number of values in these sections. The cost of compiling them, and of keeping them, grows with it. */
    int values(Predicate<String> inSection) {
        return valuesBySection.entrySet().stream()
                .filter(section -> inSection.test(section.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }
}
