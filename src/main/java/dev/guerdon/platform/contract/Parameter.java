package dev.guerdon.platform.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;

/** A path, query or header parameter, as the contract declares it. */
public record Parameter(String name, String in, boolean required, SchemaCheck shape) {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?[0-9]{1,30}");

    static Parameter of(JsonNode parameter) {
        String name = parameter.get("name").asText();
        // The route itself refuses a missing If-Match, with 428 instead of 400.
        boolean required = parameter.path("required").asBoolean() && !name.equals("If-Match");
        return new Parameter(name, parameter.get("in").asText(), required, new SchemaCheck(parameter.get("schema")));
    }

    public List<Fault> faults(List<String> values) {
        if (values.isEmpty()) {
            return required ? fault(Fault.Kind.MISSING, Phrase.of("fields.required")) : List.of();
        }
        if (values.size() > 1) {
            return fault(Fault.Kind.DUPLICATE, Phrase.of("fields.givenTwice"));
        }
        if (values.get(0).indexOf('\0') >= 0) {
            return fault(Fault.Kind.BAD_FORMAT, Phrase.of("fields.holdsNul"));
        }
        return Fault.under("/" + name, shape.faults(typed(values.get(0))));
    }

    private List<Fault> fault(Fault.Kind kind, Phrase detail) {
        return List.of(new Fault("/" + name, kind, detail));
    }

    /** Converts the text to the declared type. If it does not convert it stays a string, which the schema rejects. */
    private JsonNode typed(String text) {
        if (shape.type().equals("integer") && WHOLE_NUMBER.matcher(text).matches()) {
            return BigIntegerNode.valueOf(new BigInteger(text));
        }
        if (shape.type().equals("boolean") && (text.equals("true") || text.equals("false"))) {
            return BooleanNode.valueOf(text.equals("true"));
        }
        return TextNode.valueOf(text);
    }
}
