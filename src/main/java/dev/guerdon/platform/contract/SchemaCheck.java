package dev.guerdon.platform.contract;

import com.fasterxml.jackson.databind.JsonNode;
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

    /** Gives every fault, however many there are, and keeps none. A field may have more than one in a row. */
    public void eachFault(JsonNode document, Consumer<Fault> action) {
        if (!plainlyFits(document)) {
            run(
                    document,
                    new PassedOn(error -> action.accept(
                            SchemaFaults.describe(error, validator().getSchemaNode()))));
        }
    }

    List<Fault> validate(JsonNode document) {
        List<Error> errors = new ArrayList<>();
        run(document, new PassedOn(error -> {
            if (errors.size() < Fault.MAX_LISTED) {
                errors.add(error);
            }
        }));
        return SchemaFaults.describe(errors, validator().getSchemaNode());
    }

    private void run(JsonNode document, PassedOn errors) {
        validator().validate(document, (Consumer<ExecutionContext>) run -> run.setErrors(errors));
    }

    private Schema validator() {
        Schema compiled = validator;
        if (compiled == null) {
            compiled = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(strict);
            compiled.initializeValidators();
            validator = compiled;
        }
        return compiled;
    }

    /** Stays empty, so that a body with a million errors cannot fill the heap. */
    private static final class PassedOn extends ArrayList<Error> {
        private static final long serialVersionUID = 1;

        private final transient Consumer<Error> taker;

        PassedOn(Consumer<Error> taker) {
            this.taker = taker;
        }

        @Override
        public boolean add(Error error) {
            taker.accept(error);
            return false;
        }
    }
}
