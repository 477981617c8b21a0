package dev.guerdon.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;

/** A cell that holds a JSON object, as an item's own data does. */
final class JsonCells {
    /** Twice what the rules allow, since people add spaces. */
    static final int MAX_CHARACTERS = 4096;

    private JsonCells() {}

    static JsonNode read(String cell) {
        if (cell.length() > MAX_CHARACTERS) {
            throw new BadCell(Fault.Kind.OUT_OF_BOUNDS, Phrase.of("sheets.textTooLong"));
        }
        try {
            return Format.JSON.read(TextCells.unguard(cell).getBytes(UTF_8));
        } catch (Refusal malformed) {
            throw new BadCell(Fault.Kind.MALFORMED, Phrase.of("sheets.notJson"));
        }
    }

    /**
     * The merge patch that turns {@code stored} into the cell's object. A patch cannot set a null, so one in the
     * cell only removes a value that is known to be stored.
     */
    static JsonNode replacing(JsonNode stored, JsonNode value) {
        if (!value.isObject()) {
            return value;
        }
        ObjectNode patch = JsonNodeFactory.instance.objectNode();
        stored.fieldNames().forEachRemaining(patch::putNull);
        value.forEachEntry((name, field) -> {
            if (field.isNull() && (stored.path(name).isNull() || !stored.has(name))) {
                patch.remove(name);
            } else {
                patch.set(name, replacing(stored.path(name), field));
            }
        });
        return patch;
    }
}
