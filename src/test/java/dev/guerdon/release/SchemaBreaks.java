package dev.guerdon.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Compares schemas by the contract's own terms: requests are strict, and answers may gain fields and values. */
final class SchemaBreaks {
    private static final List<String> LOWER_BOUNDS = List.of("minimum", "minLength", "minItems", "minProperties");
    private static final List<String> UPPER_BOUNDS = List.of("maximum", "maxLength", "maxItems", "maxProperties");

    /** These may be dropped. Whether another value takes all that the old one took cannot be told. */
    private static final List<String> OTHER_CONSTRAINTS = List.of(
            "pattern",
            "uniqueItems",
            "multipleOf",
            "exclusiveMinimum",
            "exclusiveMaximum",
            "oneOf",
            "anyOf",
            "allOf",
            "not");

    private enum Use {
        REQUEST,
        ANSWER,
        /** A ruleset is returned as it was sent, so one in the old form still comes back with all the old fields. */
        RULES_IN_ANSWER
    }

    private record Comparison(Use use, JsonNode before, JsonNode after) {}

    private final JsonNode released;
    private final JsonNode today;
    private final List<String> breaks;
    private final Set<Comparison> made = new HashSet<>();

    SchemaBreaks(JsonNode released, JsonNode today, List<String> breaks) {
        this.released = released;
        this.today = today;
        this.breaks = breaks;
    }

    void ofRequest(String place, JsonNode before, JsonNode after) {
        compare(Use.REQUEST, place, before, after);
    }

    void ofAnswer(String place, JsonNode before, JsonNode after) {
        compare(Use.ANSWER, place, before, after);
    }

    private void compare(Use outer, String usedAt, JsonNode oldReference, JsonNode newReference) {
        Use use = outer == Use.ANSWER && oldReference.path("$ref").asText().endsWith("/Rules")
                ? Use.RULES_IN_ANSWER
                : outer;
        // Some schemas hold themselves.
        if (oldReference.has("$ref") && !made.add(new Comparison(use, oldReference, newReference))) {
            return;
        }
        JsonNode before = resolve(released, oldReference);
        JsonNode after = resolve(today, newReference);
        if (before.isMissingNode() && after.isMissingNode()) {
            return;
        }
        String place =
                oldReference.has("$ref") ? oldReference.get("$ref").asText().replaceFirst(".*/", "") : usedAt;
        for (String keyword : List.of("type", "format", "default")) {
            if (!before.path(keyword).equals(after.path(keyword))) {
                breaks.add(usedAt + " has changed its " + keyword);
            }
        }
        if (after.has("enum")) {
            missing(before.path("enum"), after.get("enum"))
                    .forEach(value -> breaks.add(place + " has lost the value " + value));
        }
        // An object that took only its named fields, and now takes others too, has limits that are about those others.
        boolean isOpened = after.has("x-other-fields") && !before.has("x-other-fields");
        compareResolved(
                use,
                place,
                before,
                isOpened
                        ? after.<ObjectNode>deepCopy().remove(List.of("x-keys", "minProperties", "maxProperties"))
                        : after);
    }

    private void compareResolved(Use use, String place, JsonNode before, JsonNode after) {
        if (use == Use.REQUEST) {
            compareWhatIsTaken(place, withLengthsOfItsChoices(before), after);
        } else if (use == Use.ANSWER) {
            compareWhatIsGiven(place, before, after);
        }
        before.path("properties").forEachEntry((name, field) -> {
            if (after.path("properties").has(name)) {
                compare(use, place + "." + name, field, after.get("properties").get(name));
            } else {
                breaks.add(place + "." + name + " is gone");
            }
        });
        for (String part : List.of("items", "additionalProperties", "x-keys")) {
            // A table that stops constraining its keys takes all that it took.
            if (!part.equals("x-keys") || after.has(part)) {
                compare(use, place + "." + part, schemaAt(before, part), schemaAt(after, part));
            }
        }
    }

    private void compareWhatIsTaken(String place, JsonNode before, JsonNode after) {
        missing(after.path("required"), before.path("required"))
                .forEach(name -> breaks.add(place + "." + name + " is now required"));
        Stream.of(
                        LOWER_BOUNDS.stream().filter(bound -> isTighter(before.path(bound), after.path(bound), 1)),
                        UPPER_BOUNDS.stream().filter(bound -> isTighter(before.path(bound), after.path(bound), -1)),
                        OTHER_CONSTRAINTS.stream()
                                .filter(name ->
                                        after.has(name) && !after.get(name).equals(before.get(name))),
                        Stream.of("enum", "properties").filter(name -> after.has(name) && !before.has(name)))
                .flatMap(keywords -> keywords)
                .forEach(keyword -> breaks.add(place + " is stricter in its " + keyword));
    }

    private static JsonNode withLengthsOfItsChoices(JsonNode schema) {
        IntSummaryStatistics lengths = schema.path("enum")
                .valueStream()
                .mapToInt(choice -> choice.asText().length())
                .summaryStatistics();
        return lengths.getCount() == 0
                ? schema
                : schema.<ObjectNode>deepCopy()
                        .put("minLength", lengths.getMin())
                        .put("maxLength", lengths.getMax());
    }

    private void compareWhatIsGiven(String place, JsonNode before, JsonNode after) {
        missing(before.path("required"), after.path("required"))
                .forEach(name -> breaks.add(place + "." + name + " may now be absent"));
        if (after.path("nullable").asBoolean() && !before.path("nullable").asBoolean()) {
            breaks.add(place + " may now be null");
        }
    }

    private static boolean isTighter(JsonNode before, JsonNode after, int inwards) {
        return after.isNumber()
                && (!before.isNumber() || after.decimalValue().compareTo(before.decimalValue()) == inwards);
    }

    /** {@code additionalProperties: false} says nothing new, since the service closes every object that has fields. */
    private static JsonNode schemaAt(JsonNode schema, String keyword) {
        return schema.path(keyword).isObject() ? schema.get(keyword) : MissingNode.getInstance();
    }

    /** The values of the first array that the second lacks. */
    static Stream<String> missing(JsonNode values, JsonNode from) {
        return values.valueStream()
                .filter(value -> from.valueStream().noneMatch(value::equals))
                .map(JsonNode::asText);
    }

    static JsonNode resolve(JsonNode contract, JsonNode node) {
        return node.has("$ref")
                ? resolve(contract, contract.at(node.get("$ref").asText().substring(1)))
                : node;
    }
}
