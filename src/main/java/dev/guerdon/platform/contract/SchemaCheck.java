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
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Validates incoming documents against one schema of the contract. */
public final class SchemaCheck {

    private final JsonNode schema;
    private final JsonNode strict;
    private final Predicate<JsonNode> quickCheck;

    /** Compiled on first use, to keep start-up short. */
    private volatile @Nullable Schema validator;

    public SchemaCheck(JsonNode schema) {
        this.schema = schema;
        this.strict = StrictSchema.of(schema, List.of());
        this.quickCheck = QuickCheck.of(strict);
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

    /** The document's faults, up to {@link Fault#MAX_LISTED}. Empty if it is valid. */
    public List<Fault> faults(JsonNode document) {
        return plainlyFits(document) ? List.of() : validate(document);
    }

    boolean plainlyFits(JsonNode document) {
        return quickCheck.test(document);
    }

    List<Fault> validate(JsonNode document) {
        Schema compiled = validator;
        if (compiled == null) {
            compiled = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(strict);
            compiled.initializeValidators();
            validator = compiled;
        }
        List<Error> errors =
                compiled.validate(document, (Consumer<ExecutionContext>) run -> run.setErrors(new FirstErrors()));
        return errors.isEmpty() ? List.of() : SchemaFaults.describe(errors, compiled.getSchemaNode());
    }

    /** Normalises a document: known fields in the contract's order, maps sorted by key, and defaults filled in. */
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

    /** Keeps only the first errors, so that a body with a million of them cannot fill the heap. */
    private static final class FirstErrors extends ArrayList<Error> {
        private static final long serialVersionUID = 1;

        @Override
        public boolean add(Error error) {
            return size() < Fault.MAX_LISTED && super.add(error);
        }
    }
}
