package dev.guerdon.platform.contract;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Error;
import com.networknt.schema.path.NodePath;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Translates the schema validator's errors into this API's fault codes and messages. */
final class SchemaFaults {
    /** The keyword that carries a pattern's message, by language. The validator accepts it and ignores it. */
    static final String PATTERN_IN_WORDS = "description";

    private static final Map<String, Phrase> TYPES = Map.of(
            "object", Phrase.of("fields.anObject"),
            "array", Phrase.of("fields.anArray"),
            "string", Phrase.of("fields.aString"),
            "integer", Phrase.of("fields.anInteger"),
            "number", Phrase.of("fields.aNumber"),
            "boolean", Phrase.of("fields.aBoolean"));

    private SchemaFaults() {}

    /** Keeps one fault for each field, so a value of the wrong type is not also reported as outside its enum. */
    static List<Fault> describe(List<Error> errors, JsonNode rootSchema) {
        Map<String, Fault> byPointer = new LinkedHashMap<>();
        for (Error error : errors) {
            Fault fault = describe(error, rootSchema);
            byPointer.putIfAbsent(fault.pointer(), fault);
        }
        return List.copyOf(byPointer.values());
    }

    static Fault unknownField(String pointer, List<String> known) {
        return new Fault(pointer, Fault.Kind.UNKNOWN_FIELD, Phrase.of("fields.unknownField", Fault.orNone(known)));
    }

    static Fault describe(Error error, JsonNode rootSchema) {
        JsonNode schema = holder(error.getEvaluationPath(), rootSchema);
        String at = pointer(error.getInstanceLocation());
        JsonNode limit = schema.path(error.getKeyword());
        return switch (error.getKeyword()) {
            case "required" ->
                new Fault(Fault.child(at, error.getProperty()), Fault.Kind.MISSING, Phrase.of("fields.required"));
            case "additionalProperties" ->
                unknownField(
                        Fault.child(at, error.getProperty()),
                        schema.path("properties")
                                .propertyStream()
                                .map(Map.Entry::getKey)
                                .toList());
            case "propertyNames" ->
                new Fault(
                        Fault.child(at, error.getProperty()),
                        Fault.Kind.BAD_FORMAT,
                        Phrase.of("fields.badKey", keyRule(limit)));
            case "type" -> new Fault(at, Fault.Kind.WRONG_TYPE, wrongType(error.getInstanceNode(), limit.asText()));
            case "enum" -> new Fault(at, Fault.Kind.UNKNOWN_VALUE, oneOf(limit));
            case "pattern" -> new Fault(at, Fault.Kind.BAD_FORMAT, expected(schema));
            case "uniqueItems" -> new Fault(at, Fault.Kind.DUPLICATE, Phrase.of("fields.repeats"));
            default -> new Fault(at, Fault.Kind.OUT_OF_BOUNDS, bound(error.getKeyword(), limit));
        };
    }

    private static Phrase wrongType(JsonNode given, String type) {
        Phrase wanted = requireNonNull(TYPES.get(type));
        return given.isNull() ? Phrase.of("fields.wrongTypeNull", wanted) : Phrase.of("fields.wrongType", wanted);
    }

    private static Phrase bound(String keyword, JsonNode limit) {
        String key = switch (keyword) {
            case "minimum" -> "fields.atLeast";
            case "maximum" -> "fields.atMost";
            case "minLength" -> "fields.minLength";
            case "maxLength" -> "fields.maxLength";
            case "minItems", "minProperties" -> "fields.minEntries";
            default -> "fields.maxEntries";
        };
        return Phrase.of(key, limit.decimalValue());
    }

    private static Phrase keyRule(JsonNode keys) {
        return keys.has("enum")
                ? oneOf(keys.get("enum"))
                : Phrase.of("fields.keyShape", keys.path("maxLength").asInt(), expected(keys));
    }

    private static Phrase expected(JsonNode schema) {
        JsonNode words = schema.path(PATTERN_IN_WORDS);
        Phrase.Translated text = language -> words.path(language.tag()).asText();
        return words.isMissingNode()
                ? Phrase.of("fields.pattern", schema.path("pattern").toString())
                : Phrase.of("fields.expected", text);
    }

    private static Phrase oneOf(JsonNode values) {
        return Phrase.of(
                "fields.oneOf", values.valueStream().map(JsonNode::asText).toList());
    }

    /** The schema that holds the keyword which failed. */
    private static JsonNode holder(NodePath keyword, JsonNode rootSchema) {
        return rootSchema.at(pointer(keyword.getParent()));
    }

    private static String pointer(NodePath path) {
        String pointer = "";
        for (int i = 0; i < path.getNameCount(); i++) {
            pointer = Fault.child(pointer, path.getName(i));
        }
        return pointer;
    }
}
