package dev.guerdon.ruleset;

import dev.guerdon.contract.model.RuleWarning;
import dev.guerdon.rules.values.NamedRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Warns when a change removes a row, or changes a type or a pickup category, because stored characters, items and
 * filters may still refer to the old one.
 */
final class RemovedKeys {
    private final Map<String, NamedRow> rowsAfter;
    private final Set<String> categoriesAfter;

    private RemovedKeys(Rules after) {
        rowsAfter = after.namedRows().collect(Collectors.toMap(NamedRow::pointer, row -> row));
        categoriesAfter = rowsAfter.values().stream()
                .filter(row -> row.kind() == NamedRow.Kind.PICKUP_CATEGORY)
                .map(NamedRow::value)
                .collect(Collectors.toSet());
    }

    static List<RuleWarning> between(Rules before, Rules after) {
        RemovedKeys change = new RemovedKeys(after);
        List<RuleWarning> warnings = new ArrayList<>();
        before.namedRows().forEach(row -> {
            RuleWarning warning = change.warningAbout(row);
            if (warning != null) {
                warnings.add(warning);
            }
        });
        return warnings;
    }

    private @Nullable RuleWarning warningAbout(NamedRow row) {
        NamedRow now = rowsAfter.get(row.pointer());
        if (row.equals(now)) {
            return null;
        }
        return switch (row.kind()) {
            case KEY -> keyRemoved(row);
            case TYPE -> now == null ? null : typeChanged(row);
            case PICKUP_CATEGORY -> {
                boolean outlivesItsType = now == null && categoriesAfter.contains(row.value());
                yield row.value().isEmpty() || outlivesItsType ? null : categoryChanged(row);
            }
        };
    }

    private static RuleWarning keyRemoved(NamedRow row) {
        return new RuleWarning(
                "keyRemoved",
                row.pointer(),
                "is removed: what is stored with it will go on using the last version that defined it");
    }

    private static RuleWarning typeChanged(NamedRow row) {
        return new RuleWarning(
                "typeChanged", row.pointer(), "changes: stored stacks stay stacks, and stored pieces stay pieces");
    }

    private static RuleWarning categoryChanged(NamedRow row) {
        return new RuleWarning(
                "pickupCategoryChanged",
                row.pointer(),
                "is no longer " + row.value()
                        + ": saved auto-pickup filters that list that category will leave these items on the ground");
    }
}
