package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.values.Weighted;
import java.util.List;

/** What validation refuses in a cell beyond its schema, whatever the other cells hold. */
final class CellRules {
    private CellRules() {}

    static void check(Table table, List<String> keys, Column column, JsonNode value) {
    }
}
