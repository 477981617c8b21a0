package dev.guerdon.live.progression;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.contract.model.ModifierImport;
import dev.guerdon.contract.model.RealmModifier;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.MergePatch;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The modifiers of a whole realm as the rows of a table: each one's settings under its id. */
final class ModifierRows {
    static final int MAX_ROWS = 5000;

    private static final int MAX_NAMED = 10;

    private ModifierRows() {}

    static JsonNode of(Command command) {
        return rowsOf(stored(command));
    }

    /** {@code patch} has a merge patch for each row. With {@code replace}, the modifiers that it lacks are deleted. */
    static ModifierImport apply(Command command, JsonNode patch, boolean replace) {
        requireFewRows(patch.size());
        Modifiers.lock(command);
        List<RealmModifier> before = stored(command);
        JsonNode rowsBefore = rowsOf(before);
        Map<String, Modifiers.Settings> rows = new TreeMap<>();
        patch.forEachEntry((id, row) -> rows.put(id, settingsOf(MergePatch.apply(rowsBefore.path(id), row))));
        refuseAny("levels.rowsArePersonal", Modifiers.personalAmong(command, rows.keySet()));
        refuseAny(
                "levels.rowsEndBeforeStart",
                rows.entrySet().stream()
                        .filter(row -> row.getValue().endsBeforeItStarts())
                        .map(Map.Entry::getKey)
                        .toList());

        List<RealmModifier> removed = before.stream()
                .filter(modifier -> replace && !patch.has(modifier.getId()))
                .toList();
        Modifiers.delete(command, removed.stream().map(RealmModifier::getId).toList());
        Modifiers.delete(command, rows.keySet());
        Modifiers.insert(command, rows);
        Modifiers.requireFewAtOnce(command, null);

        List<RealmModifier> after = stored(command);
        return new ModifierImport(
                after.stream().filter(now -> !rowsBefore.has(now.getId())).toList(),
                after.stream()
                        .filter(now ->
                                rowsBefore.has(now.getId()) && !rowOf(now).equals(rowsBefore.get(now.getId())))
                        .toList(),
                removed);
    }

    /** Applies the patch and takes it back, so that it meets every check that a real import does. */
    static ModifierImport preview(Command command, JsonNode patch, boolean replace) {
        Sql.execute("savepoint preview");
        ModifierImport outcome = apply(command, patch, replace);
        Sql.execute("rollback to savepoint preview");
        return outcome;
    }

    private static List<RealmModifier> stored(Command command) {
        List<RealmModifier> all = Modifiers.ofWholeRealm(command, MAX_ROWS + 1);
        requireFewRows(all.size());
        return all;
    }

    private static void requireFewRows(int rows) {
        if (rows > MAX_ROWS) {
            throw new Refusal(ErrorCode.TOO_MUCH_WORK, Phrase.of("levels.tooManyRows", new Phrase.Count(MAX_ROWS)));
        }
    }

    private static void refuseAny(String sentence, List<String> ids) {
        if (!ids.isEmpty()) {
            throw new Refusal(
                    ErrorCode.INVALID_SPREADSHEET,
                    Phrase.of(sentence, ids.stream().limit(MAX_NAMED).toList()));
        }
    }

    private static JsonNode rowsOf(List<RealmModifier> modifiers) {
        ObjectNode rows = JsonNodeFactory.instance.objectNode();
        modifiers.forEach(modifier -> rows.set(modifier.getId(), rowOf(modifier)));
        return rows;
    }

    private static JsonNode rowOf(RealmModifier modifier) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("from", Objects.toString(modifier.getFrom(), null))
                .put("until", Objects.toString(modifier.getUntil(), null))
                .put("xpPercent", modifier.getXpPercent().stripTrailingZeros())
                .put("goldPercent", modifier.getGoldPercent().stripTrailingZeros())
                .put("dropPercent", modifier.getDropPercent().stripTrailingZeros());
    }

    private static Modifiers.Settings settingsOf(JsonNode row) {
        return new Modifiers.Settings(
                moment(row.path("from")),
                moment(row.path("until")),
                null,
                Boost.of(
                        percent(row.path("xpPercent")),
                        percent(row.path("goldPercent")),
                        percent(row.path("dropPercent"))));
    }

    private static @Nullable Instant moment(JsonNode cell) {
        return cell.isTextual() ? Instant.parse(cell.textValue()) : null;
    }

    private static @Nullable BigDecimal percent(JsonNode cell) {
        return cell.isNumber() ? cell.decimalValue() : null;
    }
}
