package dev.guerdon.ruleset;

import dev.guerdon.rules.values.NamedRow;
import dev.guerdon.rules.values.Phrase;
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

    private RemovedKeys(Rules before, Rules after) {
        rowsAfter = after.namedRows(before).collect(Collectors.toMap(NamedRow::pointer, row -> row));
        categoriesAfter = rowsAfter.values().stream()
                .filter(row -> row.kind() == NamedRow.Kind.PICKUP_CATEGORY)
                .map(NamedRow::value)
                .collect(Collectors.toSet());
    }

    static List<Warning> between(Rules before, Rules after) {
        RemovedKeys change = new RemovedKeys(before, after);
        List<Warning> warnings = new ArrayList<>();
        before.namedRows(after).forEach(row -> {
            Warning warning = change.warningAbout(row);
            if (warning != null) {
                warnings.add(warning);
            }
        });
        return warnings;
    }

    private @Nullable Warning warningAbout(NamedRow row) {
        NamedRow now = rowsAfter.get(row.pointer());
        if (row.equals(now)) {
            return null;
        }
        return switch (row.kind()) {
            case KEY -> now == null ? keyRemoved(row) : null;
            case TRACK -> new Warning("keyRemoved", row.pointer(), Phrase.of("rules.trackRemoved"));
            case TYPE -> now == null ? null : typeChanged(row);
            case PICKUP_CATEGORY -> {
                boolean outlivesItsType = now == null && categoriesAfter.contains(row.value());
                yield row.value().isEmpty() || outlivesItsType ? null : categoryChanged(row);
            }
        };
    }

    private static Warning keyRemoved(NamedRow row) {
        return new Warning(
                "keyRemoved",
                row.pointer(),
                row.value().isEmpty()
                        ? Phrase.of("rules.keyRemoved")
                        : Phrase.of("rules.renamedKeyRemoved", row.value()));
    }

    private static Warning typeChanged(NamedRow row) {
        return new Warning("typeChanged", row.pointer(), Phrase.of("rules.typeChanged"));
    }

    private static Warning categoryChanged(NamedRow row) {
        return new Warning(
                "pickupCategoryChanged",
                row.pointer(),
                Phrase.of("rules.pickupCategoryChanged", Phrase.label(row.value())));
    }
}
