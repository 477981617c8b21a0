package dev.guerdon.ruleset;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Format;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** An input is a digit, whose bits say how to read it, and then a document. */
class RulesetFuzzTest {
    private static final int YAML = 1;
    private static final int PATCH = 2;

    static Stream<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        UsableRules.DEFAULT.document().forEachEntry((name, section) -> {
            seeds.add(input(0, only(name, section)));
            seeds.add(input(YAML, only(name, section)));
            section.propertyStream()
                    .filter(field -> field.getValue().isContainerNode())
                    .forEach(field -> seeds.add(input(
                            PATCH | (seeds.size() & YAML),
                            only(name, only(field.getKey(), firstRows(field.getValue()))))));
        });
        seeds.add("3xp: {gain_minimum: ~, races: {imp: null}, minimumGain: 1e1}".getBytes(UTF_8));
        return seeds.stream();
    }

    @MethodSource("seeds")
    @FuzzTest
    void rulesAreRefusedOrUsable(byte[] input) {
        if (input.length == 0) {
            return;
        }
        Format format = (input[0] & YAML) == 0 ? Format.JSON : Format.YAML;
        UsableRules.checkUnlessRefused(() -> {
            JsonNode document = format.read(Arrays.copyOfRange(input, 1, input.length));
            return (input[0] & PATCH) == 0
                    ? RulesEdit.ofFile(document).compileOn(Rules.NONE)
                    : RulesEdit.of(null, document).compileOn(UsableRules.DEFAULT);
        });
    }

    private static byte[] input(int how, JsonNode document) {
        String text = (how & YAML) == 0 ? Format.canonical(document) : Format.YAML.write(document);
        return (how + text).getBytes(UTF_8);
    }

    private static JsonNode only(String name, JsonNode value) {
        return JsonNodeFactory.instance.objectNode().set(name, value);
    }

    /** In a short seed, more mutations land on a value that matters. */
    private static JsonNode firstRows(JsonNode table) {
        if (table.isArray()) {
            return table;
        }
        ObjectNode rows = JsonNodeFactory.instance.objectNode();
        table.propertyStream().limit(3).forEach(row -> rows.set(row.getKey(), row.getValue()));
        return rows;
    }
}
