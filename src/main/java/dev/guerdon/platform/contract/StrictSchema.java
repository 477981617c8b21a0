package dev.guerdon.platform.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.rules.values.Language;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns a schema of the contract into the plain JSON Schema that requests are checked against. It fails on a keyword
 * that would not be enforced, so the contract cannot state a constraint that the service ignores.
 */
final class StrictSchema {
    /**
     * Keywords that are copied unchanged. The validator, {@link QuickCheck} and {@link SchemaFaults} must each support
     * all of them.
     */
    private static final Set<String> CONSTRAINTS = Set.of(
            "type enum required minimum maximum minLength maxLength pattern minItems maxItems uniqueItems minProperties maxProperties"
                    .split(" "));

    private StrictSchema() {}

    /**
     * {@code outer} lists the schemas that enclose this one. A recursive schema, such as an answer that holds its
     * comparison, is expanded only one level deep.
     */
    static ObjectNode of(JsonNode reference, List<JsonNode> outer) {
        JsonNode schema = Contract.resolve(reference);
        if (reference.has("$ref") && reference.size() > 1) {
            throw notEnforced("a keyword beside $ref", reference);
        }
        List<JsonNode> path = Stream.concat(outer.stream(), Stream.of(schema)).toList();
        ObjectNode strict = JsonNodeFactory.instance.objectNode();
        schema.forEachEntry((keyword, value) -> {
            switch (keyword) {
                // The generated types and Arranging fill in defaults. The other keywords are documentation.
                case "default", "description", "example", "title", "x-expected-fr" -> {}
                // These tell Arranging and spreadsheets how to treat a field.
                case "x-defaults-with",
                        "x-since",
                        "x-known",
                        "x-implied",
                        "x-only-holds-fields",
                        "x-formula",
                        "x-steps",
                        "x-may-be-a-number",
                        "x-moment" -> {}
                // With additionalProperties beside named fields, generators would turn a released class into a map.
                case "x-other-fields" -> strict.set("additionalProperties", of(value, path));
                case "format" -> boundByFormat(strict, schema);
                case "x-expected" ->
                    strict.putObject(SchemaFaults.PATTERN_IN_WORDS)
                            .put(Language.ENGLISH.tag(), value.asText())
                            .put(
                                    Language.FRENCH.tag(),
                                    schema.required("x-expected-fr").asText());
                // OpenAPI 3.0 has no propertyNames.
                case "x-keys" -> strict.set("propertyNames", of(value, path));
                case "items", "additionalProperties" -> strict.set(keyword, value.isObject() ? of(value, path) : value);
                case "properties" -> {
                    ObjectNode fields = strict.putObject(keyword);
                    value.propertyStream()
                            .filter(field -> Collections.frequency(path, Contract.resolve(field.getValue())) < 2)
                            .forEach(field -> fields.set(field.getKey(), of(field.getValue(), path)));
                    // Requests may not have unknown fields. The contract cannot say so, because many of its objects
                    // also appear in answers, which may gain fields.
                    strict.putIfAbsent("additionalProperties", BooleanNode.FALSE);
                }
                default -> {
                    if (!CONSTRAINTS.contains(keyword)) {
                        throw notEnforced(keyword, schema);
                    }
                    strict.set(keyword, value);
                }
            }
        });
        return strict;
    }

    private static void boundByFormat(ObjectNode strict, JsonNode schema) {
        String format = schema.get("format").asText();
        switch (format) {
            case "int32", "int64" -> {
                long most = format.equals("int32") ? Integer.MAX_VALUE : Long.MAX_VALUE;
                strict.putIfAbsent("minimum", LongNode.valueOf(-most - 1));
                strict.putIfAbsent("maximum", LongNode.valueOf(most));
            }
            // Any number that DocumentReader lets through fits a double, and any bytes are binary.
            case "double", "binary" -> {}
            default -> throw notEnforced("the format " + format, schema);
        }
    }

    private static IllegalStateException notEnforced(String what, JsonNode schema) {
        return new IllegalStateException(
                "The service does not enforce " + what + ", which the contract has in " + schema);
    }
}
