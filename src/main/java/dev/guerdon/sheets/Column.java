package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.contract.SchemaCheck;
import dev.guerdon.platform.words.Labels;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.util.List;

/**
 * One field or key of a table's rows. {@code group} is the path of the optional object that holds the field, such as a
 * forge cost, or is empty. A {@code needed} field is required whenever the object that holds it is present.
 */
record Column(String name, List<String> path, List<String> group, boolean needed, JsonNode schema, SchemaCheck shape) {
    enum Type {
        INTEGER,
        NUMBER,
        BOOLEAN,
        TEXT,
        INTEGER_LIST,
        TEXT_LIST,
        JSON,
        STEPS
    }

    Column(String name, List<String> path, List<String> group, boolean needed, JsonNode schema) {
        this(name, path, group, needed, schema, new SchemaCheck(schema));
    }

    static Column plain(String name, JsonNode schema) {
        return new Column(name, List.of(), List.of(), true, schema);
    }

    /** An object that may hold anything, which one cell shows as JSON. */
    static boolean isFreeJson(JsonNode schema) {
        return schema.path("type").asText().equals("object") && !schema.has("properties") && !schema.has("x-keys");
    }

    /** The column of the same name in another language. */
    Column inLanguage(String tag) {
        return new Column("name." + tag, List.of("name", tag), group, false, schema, shape);
    }

    /** Whether release 1.0.0 had it. A file with all of those is complete. */
    boolean isOriginal() {
        boolean isAddedLanguage = name.startsWith("name.")
                && !List.of("name.en", "name.fr", "name.frFeminine").contains(name);
        return !schema.has("x-since") && !isAddedLanguage;
    }

    /** The heading that the editor shows. */
    String label(Language language) {
        return name.equals("value")
                ? Wording.in(language, Phrase.of("sheets.valueHeading"))
                : isOriginal() || !name.startsWith("name.")
                        ? Labels.NAMES.in(language, path.isEmpty() ? List.of(name) : path)
                        : Labels.NAMES.in(language, "name") + " · " + path.get(1);
    }

    /** The API's names are English words already, and are the headings of an export. */
    Phrase.Translated inMessages() {
        return language -> language == Language.ENGLISH ? name : label(language);
    }

    Type type() {
        boolean list = schema.has("items");
        return switch (entrySchema().path("type").asText()) {
            case "integer" -> list ? Type.INTEGER_LIST : Type.INTEGER;
            case "string" -> list ? Type.TEXT_LIST : Type.TEXT;
            case "number" -> Type.NUMBER;
            case "boolean" -> Type.BOOLEAN;
            case "object" -> schema.has("x-steps") ? Type.STEPS : Type.JSON;
            default -> throw new IllegalStateException("No cell can hold " + name);
        };
    }

    boolean isNumeric() {
        return type() == Type.INTEGER || type() == Type.NUMBER;
    }

    /** Text, or a list. */
    boolean isTypedAsText() {
        return !isNumeric() && type() != Type.BOOLEAN;
    }

    List<String> choices() {
        return entrySchema().path("enum").valueStream().map(JsonNode::asText).toList();
    }

    /** Its only choices, or else the values that have a meaning of their own among any others. */
    List<String> knownValues() {
        return schema.has("x-known")
                ? schema.get("x-known").valueStream().map(JsonNode::asText).toList()
                : choices();
    }

    /** Text such as a formula, which loses nothing if a spreadsheet stores it as a number. */
    boolean mayBeANumber() {
        return schema.has("x-may-be-a-number");
    }

    boolean isMoment() {
        return schema.has("x-moment");
    }

    /** The column holds a percentage, so a cell of 50% is read as 50. */
    boolean isPercentage() {
        return name.endsWith("Percent");
    }

    /** The column holds a factor or a share, so a cell of 50% is read as 0.5. */
    boolean isRatio() {
        return schema.path("format").asText().equals("double");
    }

    /** A piece of a name, such as "of ". Unlike other text it may be empty, and its spaces count. */
    boolean isFragment() {
        return type() == Type.TEXT && !schema.has("minLength") && !schema.has("enum") && !isMoment();
    }

    private JsonNode entrySchema() {
        return schema.has("items") ? Contract.resolve(schema.get("items")) : schema;
    }
}
