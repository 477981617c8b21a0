package dev.guerdon.testing;

import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.restassured.response.Response;
import java.util.List;
import java.util.stream.IntStream;

/** An HTTP answer, and the assertions that most tests make of one. */
public record Answer(Response response) {
    public int status() {
        return response.statusCode();
    }

    public String header(String name) {
        return response.header(name);
    }

    public String text() {
        return new String(response.asByteArray(), UTF_8);
    }

    public JsonNode body() {
        return json(text());
    }

    public JsonNode at(String pointer) {
        return body().requiredAt(pointer);
    }

    public String text(String pointer) {
        return at(pointer).asText();
    }

    public long number(String pointer) {
        assertThat(at(pointer).isIntegralNumber())
                .as(pointer + " is a whole number")
                .isTrue();
        return at(pointer).asLong();
    }

    /** One field of each entry of an array. */
    public List<String> each(String arrayPointer, String fieldPointer) {
        return at(arrayPointer)
                .valueStream()
                .map(entry -> entry.at(fieldPointer).asText())
                .toList();
    }

    @CanIgnoreReturnValue
    public Answer is(int status) {
        assertThat(status()).as(this::text).isEqualTo(status);
        return this;
    }

    /** Succeeded, and has at least these fields. Arrays must have the same length. */
    @CanIgnoreReturnValue
    public Answer has(String expected, Object... holes) {
        assertThat(status()).as(this::text).isBetween(200, 201);
        assertHolds(body(), json(expected, holes), "");
        return this;
    }

    /** Is this problem and, if pointers are given, names exactly those fields. */
    @CanIgnoreReturnValue
    public Answer refused(int status, String code, String... pointers) {
        is(status);
        assertThat(text("/code")).as(this::text).isEqualTo(code);
        if (pointers.length > 0) {
            assertThat(each("/errors", "/pointer")).as(this::text).containsExactlyInAnyOrder(pointers);
        }
        return this;
    }

    /** An expected null means that the field is absent. */
    private void assertHolds(JsonNode actual, JsonNode expected, String pointer) {
        if (expected.isObject()) {
            expected.forEachEntry((name, value) -> assertHolds(actual.path(name), value, pointer + "/" + name));
        } else if (expected.isArray()) {
            assertThat(actual.isArray() ? actual.size() : -1)
                    .as(() -> "size of " + pointer + " in " + text())
                    .isEqualTo(expected.size());
            IntStream.range(0, expected.size())
                    .forEach(i -> assertHolds(actual.get(i), expected.get(i), pointer + "/" + i));
        } else {
            assertThat(actual.toString())
                    .as(() -> pointer + " in " + text())
                    .isEqualTo(expected.isNull() ? "" : expected.toString());
        }
    }
}
