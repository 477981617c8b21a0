package dev.guerdon.platform.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Error;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.guerdon.rules.values.Fault;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One schema of the contract, as a check on incoming documents. */
public final class SchemaCheck {
    private static final List<String> CONSTRAINTS = List.of(
            "type",
            "enum",
            "required",
            "minimum",
            "maximum",
            "minLength",
            "maxLength",
            "pattern",
            "minItems",
            "maxItems",
            "uniqueItems",
            "minProperties",
            "maxProperties",
            "default");

    private final JsonNode schema;

    /** Compiled on first use, to keep start-up short. */
    private volatile @Nullable Schema validator;

    private volatile @Nullable Predicate<JsonNode> quickCheck;

    public SchemaCheck(JsonNode schema) {
        this.schema = schema;
    }

    String type() {
        return Contract.resolve(schema).path("type").asText();
    }

    public List<String> fields() {
        return schema.path("properties").propertyStream().map(Map.Entry::getKey).toList();
    }

    public int maximum() {
        return schema.required("maximum").intValue();
    }

    /** Every fault, up to the most that an answer lists. */
    public List<Fault> faults(JsonNode document) {
        return plainlyFits(document) ? List.of() : validate(document);
    }

    boolean plainlyFits(JsonNode document) {
        Predicate<JsonNode> compiled = quickCheck;
        if (compiled == null) {
            compiled = QuickCheck.of(strict(schema, List.of()));
            quickCheck = compiled;
        }
        return compiled.test(document);
    }

    List<Fault> validate(JsonNode document) {
        Schema compiled = validator;
        if (compiled == null) {
            compiled = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(strict(schema, List.of()));
            compiled.initializeValidators();
            validator = compiled;
        }
        List<Error> errors =
                compiled.validate(document, (Consumer<ExecutionContext>) run -> run.setErrors(new FirstErrors()));
        return errors.isEmpty() ? List.of() : SchemaFaults.describe(errors, compiled.getSchemaNode());
    }

    /** A document in one form: known fields in the contract's order, tables sorted by key, defaults filled in. */
    public JsonNode arrange(JsonNode document) {
        return arrange(document, schema);
    }

    private static JsonNode arrange(JsonNode node, JsonNode reference) {
        JsonNode schema = Contract.resolve(reference);
        if (node.isArray()) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(node.valueStream()
                            .map(item -> arrange(item, schema.path("items")))
                            .toList());
        }
        if (!node.isObject()) {
            return node;
        }
        ObjectNode arranged = JsonNodeFactory.instance.objectNode();
        for (Map.Entry<String, JsonNode> field : schema.path("properties").properties()) {
            JsonNode value = node.has(field.getKey())
                    ? node.get(field.getKey())
                    : Contract.resolve(field.getValue()).get("default");
            if (value != null) {
                arranged.set(field.getKey(), arrange(value, field.getValue()));
            }
        }
        node.propertyStream()
                .filter(row -> !schema.has("properties"))
                .sorted(Map.Entry.comparingByKey())
                .forEach(row ->
                        arranged.set(row.getKey(), arrange(row.getValue(), schema.path("additionalProperties"))));
        return arranged;
    }

    /**
     * The schema as plain JSON Schema. Objects are closed here, because the contract must leave open those that also
     * appear in answers. {@code x-keys} stands for {@code propertyNames}, which OpenAPI 3.0 lacks. A schema
     * that holds itself, as an answer holds its comparison, may do so once.
     */
    private static ObjectNode strict(JsonNode reference, List<JsonNode> outer) {
        JsonNode schema = Contract.resolve(reference);
        List<JsonNode> path = Stream.concat(outer.stream(), Stream.of(schema)).toList();
        ObjectNode strict = JsonNodeFactory.instance.objectNode();
        CONSTRAINTS.stream().filter(schema::has).forEach(keyword -> strict.set(keyword, schema.get(keyword)));
        if (schema.has("x-expected")) {
            strict.set(SchemaFaults.PATTERN_IN_WORDS, schema.get("x-expected"));
        }
        if (schema.has("properties")) {
            ObjectNode fields = strict.putObject("properties");
            schema.get("properties").forEachEntry((name, field) -> {
                if (Collections.frequency(path, Contract.resolve(field)) < 2) {
                    fields.set(name, strict(field, path));
                }
            });
            strict.put("additionalProperties", false);
        }
        if (schema.path("additionalProperties").isObject()) {
            strict.set("additionalProperties", strict(schema.get("additionalProperties"), path));
        }
        if (schema.has("items")) {
            strict.set("items", strict(schema.get("items"), path));
        }
        if (schema.has("x-keys")) {
            strict.set("propertyNames", strict(schema.get("x-keys"), path));
        }
        return strict;
    }

    /** Keeps a body with a million faults from filling the heap with them. */
    private static final class FirstErrors extends ArrayList<Error> {
        private static final long serialVersionUID = 1;

        @Override
        public boolean add(Error error) {
            return size() < Fault.MAX_LISTED && super.add(error);
        }
    }
}
