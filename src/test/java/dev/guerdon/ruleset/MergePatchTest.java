package dev.guerdon.ruleset;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergePatchTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{a: 1, b: 2}|{a: 3}|{a: 3, b: 2}",
                "{a: 1, b: 2}|{a: null}|{b: 2}",
                "{a: {b: 1, c: 2}}|{a: {b: null, d: 4}}|{a: {c: 2, d: 4}}",
                "{a: [1, 2]}|{a: [3]}|{a: [3]}",
                "{a: 1}|{a: {b: {c: null}}}|{a: {b: {}}}",
                "{a: {b: 1}}|{a: 2}|{a: 2}"
            })
    void mergesWithoutChangingItsTarget(String target, String patch, String expected) {
        JsonNode original = json(target);
        assertThat(MergePatch.apply(original, json(patch))).isEqualTo(json(expected));
        assertThat(original).isEqualTo(json(target));
    }
}
