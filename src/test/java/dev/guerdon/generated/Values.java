package dev.guerdon.generated;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Contract;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes values that a schema of the contract allows. It favours known words, which get past the first check, and the bounds. */
public record Values(Random random, Words words) {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final int DEEPEST_OPTIONAL = 4;
    private static final List<String> AWKWARD = List.of(
            "", " ", "é💰", "'; --", "<b>", "%s{0}$1\\", "a~b", "-9223372036854775808", "9999999999999999999", "1/3");

    public JsonNode valid(JsonNode reference, String field, int depth) {
        JsonNode schema = Contract.resolve(reference);
        if (schema.has("enum")) {
            return any(schema.get("enum").valueStream().toList());
        }
        return switch (schema.get("type").asText()) {
            case "boolean" -> NODES.booleanNode(random.nextBoolean());
            case "integer" -> NODES.numberNode(number(schema).longValue());
            case "number" -> NODES.numberNode(number(schema));
            case "string" -> NODES.textNode(text(schema, field));
            case "array" -> array(schema, field, depth);
            default -> object(schema, field, depth);
        };
    }

    private BigDecimal number(JsonNode schema) {
        BigDecimal least =
                schema.has("minimum") ? schema.get("minimum").decimalValue() : BigDecimal.valueOf(Integer.MIN_VALUE);
        BigDecimal most =
                schema.has("maximum") ? schema.get("maximum").decimalValue() : BigDecimal.valueOf(Integer.MAX_VALUE);
        return switch (random.nextInt(6)) {
            case 0 -> least;
            case 1 -> most;
            default ->
                BigDecimal.valueOf(random.nextInt(any(List.of(100, 2000))), 2)
                        .max(least)
                        .min(most);
        };
    }

    private String text(JsonNode schema, String field) {
        int longest = schema.path("maxLength").asInt(64);
        Pattern pattern = Pattern.compile(schema.path("pattern").asText(""));
        List<String> candidates = new ArrayList<>(words.of(field));
        Predicate<String> unfit =
                text -> text.length() < schema.path("minLength").asInt()
                        || text.length() > longest
                        || !pattern.matcher(text).find();
        candidates.removeIf(unfit);
        if (candidates.isEmpty() || random.nextInt(5) == 0) {
            candidates.addAll(AWKWARD);
            candidates.add(schema.path("example").asText("1"));
            candidates.addAll(
                    List.of("1", Integer.toString(random.nextInt(1_000_000)), "x".repeat(Math.min(longest, 2000))));
            candidates.removeIf(unfit);
        }
        return any(candidates);
    }

    private JsonNode array(JsonNode schema, String field, int depth) {
        int size = Math.min(
                schema.path("minItems").asInt() + random.nextInt(3),
                schema.path("maxItems").asInt(3));
        Stream<JsonNode> entries = Stream.generate(() -> valid(schema.get("items"), field, depth + 1))
                .limit(size);
        return NODES.arrayNode().addAll((schema.has("uniqueItems") ? entries.distinct() : entries).toList());
    }

    private JsonNode object(JsonNode schema, String field, int depth) {
        if (field.equals("overrides")) {
            return overrides();
        }
        ObjectNode object = NODES.objectNode();
        Set<String> required =
                schema.path("required").valueStream().map(JsonNode::asText).collect(Collectors.toSet());
        schema.path("properties").forEachEntry((name, child) -> {
            if (required.contains(name) || (depth < DEEPEST_OPTIONAL && random.nextInt(3) == 0)) {
                object.set(name, valid(child, name, depth + 1));
            }
        });
        if (schema.path("additionalProperties").isObject()) {
            for (int rows = schema.path("minProperties").asInt() + random.nextInt(2); rows > 0; rows--) {
                object.set(
                        text(Contract.resolve(schema.path("x-keys")), field),
                        valid(schema.get("additionalProperties"), field, depth + 1));
            }
        }
        return object;
    }

    /** The contract leaves a patch open, so this one changes one value of the default rules, within the rules' own schema. */
    private JsonNode overrides() {
        Spot spot = any(Spot.OF_DEFAULT_RULES);
        ObjectNode patch = NODES.objectNode();
        patch.withObject(spot.pointer().head()).set(spot.field(), valid(spot.schema(), spot.field(), 0));
        return patch;
    }

    public <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
