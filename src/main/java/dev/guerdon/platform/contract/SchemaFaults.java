package dev.guerdon.platform.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Error;
import com.networknt.schema.path.NodePath;
import dev.guerdon.rules.values.Fault;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Translates the schema validator's errors into this API's fault codes and messages. */
final class SchemaFaults {
    /** The keyword that carries a pattern's plain-language message. The validator accepts it and ignores it. */
    static final String PATTERN_IN_WORDS = "description";

    private static final Map<String, String> TYPES = Map.of(
            "object",
            "an object",
            "array",
            "an array",
            "string",
            "a string",
            "integer",
            "a whole number",
            "number",
            "a number",
            "boolean",
            "true or false");

    private SchemaFaults() {}

    /** Keeps one fault for each field, so a value of the wrong type is not also reported as outside its enum. */
    static List<Fault> describe(List<Error> errors, JsonNode rootSchema) {
        Map<String, Fault> byPointer = new LinkedHashMap<>();
        for (Error error : errors) {
            Fault fault = describe(error, holder(error.getEvaluationPath(), rootSchema));
            byPointer.putIfAbsent(fault.pointer(), fault);
        }
        return List.copyOf(byPointer.values());
    }

    static Fault unknownField(String pointer, List<String> known) {
        return new Fault(
                pointer,
                Fault.Kind.UNKNOWN_FIELD,
                "is not known here (known: " + (known.isEmpty() ? "none" : String.join(", ", known)) + ")");
    }

    private static Fault describe(Error error, JsonNode schema) {
        String at = pointer(error.getInstanceLocation());
        JsonNode limit = schema.path(error.getKeyword());
        return switch (error.getKeyword()) {
            case "required" -> new Fault(Fault.child(at, error.getProperty()), Fault.Kind.MISSING, "is required");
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
                        "is not a valid key: it " + keyRule(limit));
            case "type" ->
                new Fault(
                        at,
                        Fault.Kind.WRONG_TYPE,
                        "must be " + TYPES.get(limit.asText())
                                + (error.getInstanceNode().isNull() ? ", not null" : ""));
            case "enum" -> new Fault(at, Fault.Kind.UNKNOWN_VALUE, "must be one of " + choices(limit));
            case "pattern" ->
                new Fault(
                        at, Fault.Kind.BAD_FORMAT, schema.path(PATTERN_IN_WORDS).asText("must match " + limit));
            case "uniqueItems" -> new Fault(at, Fault.Kind.DUPLICATE, "must not repeat an entry");
            default -> new Fault(at, Fault.Kind.OUT_OF_BOUNDS, bound(error.getKeyword(), limit));
        };
    }

    private static String bound(String keyword, JsonNode limit) {
        String extent = (keyword.startsWith("min") ? "at least " : "at most ") + limit.asText();
        boolean one = limit.asInt() == 1;
        return switch (keyword) {
            case "minimum", "maximum" -> "must be " + extent;
            case "minLength", "maxLength" -> "must have " + extent + (one ? " character" : " characters");
            default -> "must have " + extent + (one ? " entry" : " entries");
        };
    }

    private static String keyRule(JsonNode keys) {
        return keys.has("enum")
                ? "must be one of " + choices(keys.get("enum"))
                : "must have 1 to " + keys.get("maxLength") + " characters and "
                        + keys.path(PATTERN_IN_WORDS).asText();
    }

    private static String choices(JsonNode values) {
        return values.valueStream().map(JsonNode::asText).collect(Collectors.joining(", "));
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
