package dev.guerdon.ruleset;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.xp.rules.XpRules;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/** A valid rules document, and its sections compiled. Nobody changes the document. */
@RegisterForReflection(
        targets = {XpRules.class},
        registerFullHierarchy = true)
public record Rules(JsonNode document, @Nullable XpRules xp) {
    private static final ObjectMapper BINDER = new ObjectMapper();

    /** For a document that fits the contract's schema. */
    static Rules compile(JsonNode valid) {
        JsonNode document = Contract.shape("Rules").arrange(valid);
        return new Rules(document, section(document, "xp", XpRules.class));
    }

    static <T> @Nullable T section(JsonNode document, String name, Class<T> type) {
        try {
            return document.has(name) ? BINDER.treeToValue(document.get(name), type) : null;
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("The contract and " + type + " disagree", e);
        }
    }

    /** The number of values in a document, which is what its memory grows with. */
    static int size(JsonNode node) {
        int size = 1;
        for (JsonNode child : node) {
            size += size(child);
        }
        return size;
    }
}
