package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Arranging;
import dev.guerdon.ruleset.MergePatch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Merges a draft for export. It is not validated, since a spreadsheet is a good place to mend its faults. It is refused
 * only if it holds something that no cell can show, which the file would lose without a word.
 */
final class ExportedDraft {
    private final List<Fault> faults = new ArrayList<>();

    private ExportedDraft() {}

    static JsonNode of(JsonNode published, @Nullable JsonNode overrides) {
        if (overrides == null) {
            return published;
        }
        ExportedDraft draft = new ExportedDraft();
        draft.check(overrides, TableOutline.rulesSchema(), "/overrides");
        if (!draft.faults.isEmpty()) {
            throw Refusal.of(ErrorCode.INVALID_RULESET, Phrase.of("sheets.cannotExport"), draft.faults);
        }
        return Arranging.of(MergePatch.apply(published, overrides), published, overrides);
    }

    private void check(JsonNode value, JsonNode schema, String at) {
        if (value.isNull() || faults.size() == Fault.MAX_LISTED) {
            return;
        }
        if (schema.isMissingNode()) {
            faults.add(new Fault(at, Fault.Kind.UNKNOWN_FIELD, Phrase.of("sheets.inNoTable")));
        } else if (value.isObject() != schema.path("type").asText().equals("object")) {
            faults.add(new Fault(
                    at,
                    Fault.Kind.WRONG_TYPE,
                    value.isObject() ? Phrase.of("sheets.fitsNoCell") : Phrase.of("sheets.notAnObject")));
        } else if (Column.isFreeJson(schema)) {
            if (value.toString().length() > JsonCells.MAX_CHARACTERS) {
                faults.add(new Fault(at, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("sheets.fitsNoCell")));
            }
        } else if (value.isObject()) {
            value.forEachEntry((name, child) -> checkField(name, child, schema, Fault.child(at, name)));
        } else if (!fitsACell(value)) {
            faults.add(new Fault(at, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("sheets.fitsNoCell")));
        }
    }

    /** A key is repeated on every row inside its own, so a long one could make a huge file. */
    private void checkField(String name, JsonNode value, JsonNode parent, String at) {
        int longest = Contract.resolve(parent.path("x-keys")).path("maxLength").asInt(Integer.MAX_VALUE);
        if (name.codePointCount(0, name.length()) > longest && faults.size() < Fault.MAX_LISTED) {
            faults.add(new Fault(at, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("sheets.keyTooLong", longest)));
        } else {
            check(value, Contract.child(parent, name), at);
        }
    }

    private static boolean fitsACell(JsonNode value) {
        return value.isArray()
                ? value.toString().length()
                                <= (StepCells.holds(value) ? StepCells.MAX_CHARACTERS : ListCells.MAX_CHARACTERS)
                        && value.valueStream().allMatch(ExportedDraft::fitsACell)
                : value.asText().length() <= TextCells.MAX_CHARACTERS;
    }
}
