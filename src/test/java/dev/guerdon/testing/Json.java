package dev.guerdon.testing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;

/** JSON as tests write it: names unquoted, strings in single quotes, and holes as in {@code String.format}. */
public final class Json {
    private static final ObjectMapper LENIENT = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    private Json() {}

    @SuppressWarnings("AnnotateFormatMethod")
    public static JsonNode json(String text, Object... holes) {
        try {
            return LENIENT.readTree(holes.length == 0 ? text : text.formatted(holes));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
