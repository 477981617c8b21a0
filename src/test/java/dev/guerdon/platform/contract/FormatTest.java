package dev.guerdon.platform.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Language;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FormatTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "JSON|{\"a\": 1, \"a\": 2}|/a|duplicate",
                "JSON|{\"a\": {\"b\": tru}}|/a/b|malformed",
                "JSON|{\"a\": 1} {}|``|malformed",
                "JSON|{\"a\": [1, 2|/a/1|malformed",
                "JSON|{\"a\": 1e999999999}|/a|outOfBounds",
                "JSON|{\"a\": 1e99999999999}|/a|outOfBounds",
                "JSON|{\"a\": \"\\u0000\"}|/a|badFormat",
                "JSON|{\"a\": \"\\ud800\"}|/a|badFormat",
                "YAML|{a: &x 1, b: *x}|/b|notAllowed",
                "YAML|{a: 010}|/a|badFormat",
                "YAML|{a: 0x10}|/a|badFormat",
                "YAML|{a: 1, a: 2}|/a|duplicate",
                "YAML|{a: !!binary AAAA}|/a|wrongType"
            })
    void refusesWhatIsMalformedOrAmbiguous(Format format, String text, String pointer, String code) {
        assertThatThrownBy(() -> format.read(text.getBytes(UTF_8)))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.problem(Language.ENGLISH).getErrors())
                                .extracting("pointer", "code")
                                .containsExactly(tuple(pointer, code)));
    }

    @ParameterizedTest
    @EnumSource
    void repeatedTextsShareANodeAndOthersKeepTheirOwn(Format format) {
        ArrayNode texts =
                JsonNodeFactory.instance.arrayNode().add("Aa").add("Aa").add("BB");
        new Random(1).ints(5000, 0, 1000).forEach(number -> texts.add("name" + number));

        JsonNode read = format.read(texts.toString().getBytes(UTF_8));

        assertThat("BB").hasSameHashCodeAs("Aa");
        assertThat(read).isEqualTo(texts);
        assertThat(read.get(1)).isSameAs(read.get(0));
    }

    @Test
    void nestingStopsJustPastItsLimit() {
        assertThat(Format.JSON.read(nested(DocumentReader.MAX_DEPTH)).isArray()).isTrue();
        assertThatThrownBy(() -> Format.JSON.read(nested(DocumentReader.MAX_DEPTH + 1)))
                .hasMessageContaining("nested more than");
    }

    private static byte[] nested(int depth) {
        return ("[".repeat(depth) + "]".repeat(depth)).getBytes(UTF_8);
    }

    @Test
    void equalNumbersGiveEqualNodes() {
        assertThat(Format.JSON.read("[3.0, 3e0, 0.50]".getBytes(UTF_8)))
                .isEqualTo(Format.YAML.read("[3, +3, .5]".getBytes(UTF_8)));
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void textThatLooksLikeSomethingElseSurvivesARoundTrip(Format format) {
        ObjectNode document = JsonNodeFactory.instance.objectNode();
        for (String text : List.of(
                "no", "null", "~", "007", "1e3", "true", "a: b", "- x", "# x", "*x", "&x", "<<", " x ", "é 漢 🐉",
                "'\"\\", "\u2028", "\ufffe", "?", "")) {
            document.put(text.isEmpty() ? "empty" : text, text);
        }
        assertThat(format.read(format.write(document).getBytes(UTF_8))).isEqualTo(document);
    }
}
