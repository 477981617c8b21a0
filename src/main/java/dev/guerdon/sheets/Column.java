package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.contract.SchemaCheck;
import java.util.List;

/**
 * One field of a row, or one of its keys. {@code group} leads to the optional object that the field is part of, as
 * a forge cost is, and is empty if there is none. A {@code needed} field must be there whenever that object is.
 */
record Column(String name, List<String> path, List<String> group, boolean needed, JsonNode schema, SchemaCheck shape) {
    enum Type {
        INTEGER,
        NUMBER,
        BOOLEAN,
        TEXT,
        INTEGER_LIST,
        TEXT_LIST
    }

    Column(String name, List<String> path, List<String> group, boolean needed, JsonNode schema) {
        this(name, path, group, needed, schema, new SchemaCheck(schema));
    }

    static Column plain(String name, JsonNode schema) {
        return new Column(name, List.of(), List.of(), true, schema);
    }

    Type type() {
        boolean list = schema.has("items");
        return switch (entrySchema().path("type").asText()) {
            case "integer" -> list ? Type.INTEGER_LIST : Type.INTEGER;
            case "string" -> list ? Type.TEXT_LIST : Type.TEXT;
            case "number" -> Type.NUMBER;
            case "boolean" -> Type.BOOLEAN;
            default -> throw new IllegalStateException("No cell can hold " + name);
        };
    }

    boolean isNumeric() {
        return type() == Type.INTEGER || type() == Type.NUMBER;
    }

    List<String> choices() {
        return entrySchema().path("enum").valueStream().map(JsonNode::asText).toList();
    }

    /** It counts hundredths, so 50% is 50. */
    boolean isPercentage() {
        return name.endsWith("Percent");
    }

    /** A factor or a share, so 50% is 0.5. */
    boolean isRatio() {
        return schema.path("format").asText().equals("double");
    }

    /** A piece of a name, such as "of ". Unlike other text it may be empty, and its spaces count. */
    boolean isFragment() {
        return type() == Type.TEXT && !schema.has("minLength") && !schema.has("enum");
    }

    private JsonNode entrySchema() {
        return schema.has("items") ? Contract.resolve(schema.get("items")) : schema;
    }
}
