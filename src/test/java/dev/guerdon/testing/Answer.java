package dev.guerdon.testing;

import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.platform.contract.Contract;
import io.restassured.response.Response;
import java.util.List;
import java.util.stream.IntStream;

/** An HTTP answer, the schema that the contract gives it, and the assertions that most tests make of one. */
public record Answer(Response response, JsonNode schema) {
    public int status() {
        return response.statusCode();
    }

    public String header(String name) {
        return response.header(name);
    }

    public String text() {
        return new String(response.asByteArray(), UTF_8);
    }

    public boolean isJson() {
        return response.contentType().startsWith("application/json");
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
        assertHolds(body(), json(expected, holes), schema, "");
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

    /** An expected null means that the field is absent. The contract must know the field, or a misspelling would pass. */
    private void assertHolds(JsonNode actual, JsonNode expected, JsonNode reference, String pointer) {
        JsonNode type = Contract.resolve(reference);
        if (expected.isObject()) {
            assertThat(actual.isObject())
                    .as(() -> pointer + " is an object in " + text())
                    .isTrue();
            expected.forEachEntry((name, value) -> {
                JsonNode field = fieldOf(type, name);
                assertHolds(actual.path(name), value, field, pointer + "/" + name);
            });
        } else if (expected.isArray()) {
            assertThat(actual.isArray() ? actual.size() : -1)
                    .as(() -> "size of " + pointer + " in " + text())
                    .isEqualTo(expected.size());
            IntStream.range(0, expected.size())
                    .forEach(i -> assertHolds(actual.get(i), expected.get(i), type.path("items"), pointer + "/" + i));
        } else {
            assertThat(expected.isNull() && !type.isObject())
                    .as("%s is expected to be absent, but the contract has no such field", pointer)
                    .isFalse();
            assertThat(actual.toString())
                    .as(() -> pointer + " in " + text())
                    .isEqualTo(expected.isNull() ? "" : expected.toString());
        }
    }

    /** Missing if the contract does not know the field. A table may have any key, and overrides any name at any depth. */
    private static JsonNode fieldOf(JsonNode type, String name) {
        if (type.equals(Contract.document().at("/components/schemas/Overrides"))) {
            return type;
        }
        return type.path("properties").has(name) ? type.get("properties").get(name) : type.path("additionalProperties");
    }
}
