package dev.guerdon.platform.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Recognises a document that plainly fits a strict schema. It never refuses one: whatever it does not accept goes to
 * the validator library, which decides.
 *
 * <p>The library alone takes about eight times as long (see LibraryBenchmark). That is nearly as long as all the rest
 * of a batch of simulations, which would then have no margin on its speed target.
 */
final class QuickCheck {
    private static final int TEXTS_REMEMBERED = 64;

    private QuickCheck() {}

    static Predicate<JsonNode> of(JsonNode schema) {
        Predicate<JsonNode> ofType = switch (schema.path("type").asText()) {
            case "object" -> object(schema);
            case "array" -> array(schema);
            case "string" -> text(schema);
            case "integer" -> whole(schema);
            case "number" -> number(schema);
            case "boolean" -> JsonNode::isBoolean;
            default -> unsure -> false;
        };
        return schema.has("enum")
                ? ofType.and(schema.get("enum").valueStream().collect(Collectors.toSet())::contains)
                : ofType;
    }

    private record Field(Predicate<JsonNode> fits, boolean required) {}

    private static Predicate<JsonNode> object(JsonNode schema) {
        Set<String> required =
                schema.path("required").valueStream().map(JsonNode::asText).collect(Collectors.toSet());
        Map<String, Field> fields = new HashMap<>();
        schema.path("properties")
                .forEachEntry((name, field) -> fields.put(name, new Field(of(field), required.contains(name))));
        JsonNode rest = schema.path("additionalProperties");
        Field other = new Field(rest.isMissingNode() ? any -> true : of(rest), false);
        Predicate<JsonNode> key = schema.has("propertyNames") ? of(schema.get("propertyNames")) : null;
        IntPredicate size = within(schema, "minProperties", "maxProperties");
        return node -> {
            int requiredMet = 0;
            for (Map.Entry<String, JsonNode> given : node.properties()) {
                Field field = fields.getOrDefault(given.getKey(), other);
                if (!field.fits().test(given.getValue())
                        || (key != null && !key.test(TextNode.valueOf(given.getKey())))) {
                    return false;
                }
                requiredMet += field.required() ? 1 : 0;
            }
            return node.isObject() && requiredMet == required.size() && size.test(node.size());
        };
    }

    private static Predicate<JsonNode> array(JsonNode schema) {
        Predicate<JsonNode> entry = of(schema.path("items"));
        IntPredicate size = within(schema, "minItems", "maxItems");
        return node -> node.isArray()
                && size.test(node.size())
                && !schema.has("uniqueItems")
                && node.valueStream().allMatch(entry);
    }

    /**
     * Caches recent strings that matched the pattern, because requests repeat a few names. The cache needs no lock: a
     * race between threads only costs an extra match.
     */
    private static Predicate<JsonNode> text(JsonNode schema) {
        IntPredicate length = within(schema, "minLength", "maxLength");
        Predicate<String> pattern = schema.has("pattern")
                ? Pattern.compile(schema.get("pattern").asText()).asMatchPredicate()
                : any -> true;
        Predicate<String> fits = text -> length.test(text.codePointCount(0, text.length())) && pattern.test(text);
        if (!schema.has("pattern")) {
            return node -> node.isTextual() && fits.test(node.textValue());
        }
        String[] fitted = new String[TEXTS_REMEMBERED];
        return node -> {
            if (!node.isTextual()) {
                return false;
            }
            String text = node.textValue();
            int slot = Math.floorMod(text.hashCode(), TEXTS_REMEMBERED);
            if (text.equals(fitted[slot])) {
                return true;
            }
            if (!fits.test(text)) {
                return false;
            }
            fitted[slot] = text;
            return true;
        };
    }

    private static Predicate<JsonNode> whole(JsonNode schema) {
        long least = schema.path("minimum").asLong(Long.MIN_VALUE);
        long most = schema.path("maximum").asLong(Long.MAX_VALUE);
        return node -> (node.isInt() || node.isLong()) && node.longValue() >= least && node.longValue() <= most;
    }

    private static Predicate<JsonNode> number(JsonNode schema) {
        BigDecimal least = schema.has("minimum") ? schema.get("minimum").decimalValue() : null;
        BigDecimal most = schema.has("maximum") ? schema.get("maximum").decimalValue() : null;
        return node -> node.isNumber()
                && (least == null || node.decimalValue().compareTo(least) >= 0)
                && (most == null || node.decimalValue().compareTo(most) <= 0);
    }

    private static IntPredicate within(JsonNode schema, String lower, String upper) {
        int least = schema.path(lower).asInt(0);
        int most = schema.path(upper).asInt(Integer.MAX_VALUE);
        return size -> size >= least && size <= most;
    }
}
