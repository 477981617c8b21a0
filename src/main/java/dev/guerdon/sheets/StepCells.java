package dev.guerdon.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.Line;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An award's steps in one cell, written as {@code share = monster.xp / partySize; amount = share * 2}. A line break
 * parts them too. Steps that this form would alter are written as a JSON array.
 */
final class StepCells {
    /** A cell of Excel holds 32,767. */
    static final int MAX_CHARACTERS = 32_000;

    private static final Pattern BETWEEN_STEPS = Pattern.compile("[;\\r\\n]");

    private StepCells() {}

    static boolean holds(JsonNode list) {
        return list.path(0).isObject();
    }

    static String write(JsonNode steps) {
        String plain = steps.valueStream()
                .map(step -> step.path("name").asText() + " = "
                        + step.path("formula").asText())
                .collect(Collectors.joining("; "));
        boolean readsBack = steps.valueStream()
                        .allMatch(step -> Formula.isName(step.path("name").asText())
                                && !BETWEEN_STEPS
                                        .matcher(step.path("formula").asText())
                                        .find())
                && parse(plain).equals(steps);
        return readsBack ? plain : steps.toString();
    }

    static JsonNode read(String cell) {
        if (cell.length() > MAX_CHARACTERS) {
            throw new BadCell(Fault.Kind.OUT_OF_BOUNDS, Phrase.of("sheets.textTooLong"));
        }
        String text = TextCells.unguard(cell);
        try {
            return text.startsWith("[") ? Format.JSON.read(text.getBytes(UTF_8)) : parse(text);
        } catch (Refusal notJson) {
            throw new BadCell(Fault.Kind.MALFORMED, Phrase.of("sheets.notAList"));
        }
    }

    private static JsonNode parse(String text) {
        ArrayNode steps = JsonNodeFactory.instance.arrayNode();
        BETWEEN_STEPS
                .splitAsStream(text)
                .map(Line::trim)
                .filter(step -> !step.isEmpty())
                .forEach(step -> {
                    String[] sides = step.split("=", 2);
                    if (sides.length < 2 || sides[1].startsWith("=") || !Formula.isName(Line.trim(sides[0]))) {
                        throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.notAStep", SheetFaults.quote(step)));
                    }
                    steps.addObject().put("name", Line.trim(sides[0])).put("formula", Line.trim(sides[1]));
                });
        return steps;
    }
}
