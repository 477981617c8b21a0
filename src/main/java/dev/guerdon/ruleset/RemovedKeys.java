package dev.guerdon.ruleset;

import dev.guerdon.contract.model.RuleWarning;
import dev.guerdon.rules.values.NamedRow;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Warns when a change removes a row, or changes an item's type, because stored characters and items may still refer to
 * that row.
 */
final class RemovedKeys {
    private RemovedKeys() {}

    static List<RuleWarning> between(Rules before, Rules after) {
        Map<String, NamedRow> kept = after.namedRows().collect(Collectors.toMap(NamedRow::pointer, row -> row));
        Stream<RuleWarning> removed = before.namedRows()
                .filter(row -> !kept.containsKey(row.pointer()))
                .map(row -> new RuleWarning(
                        "keyRemoved",
                        row.pointer(),
                        "is removed: what is stored with it will go on using the last version that defined it"));
        Stream<RuleWarning> retyped = before.namedRows()
                .filter(row -> !row.equals(kept.getOrDefault(row.pointer(), row)))
                .map(row -> new RuleWarning(
                        "typeChanged",
                        row.pointer() + "/type",
                        "changes: stored stacks stay stacks, and stored pieces stay pieces"));
        return Stream.concat(removed, retyped).toList();
    }
}
