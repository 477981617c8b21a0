package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lets the schema check an edit without reading the rows that it leaves alone. */
final class LargeTables {
    private static final int MAX_ENTRIES_IN_ALL = 250_000;

    private LargeTables() {}

    /** A document that has the same schema faults as the edited one, apart from those of {@link #sizeFaults}. */
    static JsonNode cutToEditedRows(JsonNode edited, JsonNode patch) {
        return cut(edited, patch, "");
    }

    /** Every section is optional, and so is every part of the loot section. Elsewhere, required fields must stay. */
    private static JsonNode cut(JsonNode node, JsonNode patch, String at) {
        if (!node.isObject()) {
            return node;
        }
        boolean keepsOnlyEdits = node instanceof SharedRows || at.isEmpty() || at.equals("/loot");
        if (!keepsOnlyEdits && node.valueStream().noneMatch(SharedRows.class::isInstance)) {
            return node;
        }
        ObjectNode kept = JsonNodeFactory.instance.objectNode();
        (keepsOnlyEdits ? patch : node).fieldNames().forEachRemaining(name -> {
            if (node.has(name)) {
                kept.set(name, cut(node.get(name), patch.path(name), Fault.child(at, name)));
            }
        });
        return kept;
    }

    static List<Fault> sizeFaults(JsonNode arranged, JsonNode patch, JsonNode base) {
        List<Fault> faults = new ArrayList<>();
        addSizeFaults(arranged, patch, Contract.schema("Rules"), "", faults);
        JsonNode tables = arranged.at("/loot/tables");
        JsonNode tablesBefore = base.at("/loot/tables");
        if (patch.at("/loot/tables")
                .propertyStream()
                .map(Map.Entry::getKey)
                .anyMatch(key -> entriesOf(tables.path(key)) > entriesOf(tablesBefore.path(key)))) {
            int entries = tables.valueStream().mapToInt(LargeTables::entriesOf).sum();
            if (entries > MAX_ENTRIES_IN_ALL) {
                faults.add(new Fault(
                        "/loot/tables",
                        Fault.Kind.OUT_OF_BOUNDS,
                        Phrase.of("rules.tooManyEntries", MAX_ENTRIES_IN_ALL, entries)));
            }
        }
        return faults;
    }

    private static int entriesOf(JsonNode table) {
        return table.path("entries").size();
    }

    private static void addSizeFaults(JsonNode node, JsonNode patch, JsonNode schema, String at, List<Fault> faults) {
        int most = schema.path("maxProperties").asInt();
        if (node instanceof SharedRows && node.size() > most) {
            faults.add(new Fault(at, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("fields.maxEntries", most)));
        }
        patch.forEachEntry((name, inner) -> {
            if (inner.isObject() && node.has(name)) {
                addSizeFaults(node.get(name), inner, Contract.child(schema, name), Fault.child(at, name), faults);
            }
        });
    }
}
