package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.contract.model.RuleChange;
import dev.guerdon.rules.values.Fault;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists the differences between two rules documents. An array counts as one value, as it does in a merge patch. */
final class RuleChanges {
    private RuleChanges() {}

    static List<RuleChange> between(JsonNode before, JsonNode after) {
        List<RuleChange> changes = new ArrayList<>();
        collect("", before, after, changes);
        return changes;
    }

    @SuppressWarnings("ReferenceEquality") // a draft shares whatever it leaves alone
    private static void collect(
            String pointer, @Nullable JsonNode before, @Nullable JsonNode after, List<RuleChange> changes) {
        if (before == after) {
            return;
        }
        if (before != null && after != null && before.isObject() && after.isObject()) {
            Set<String> names = new LinkedHashSet<>();
            before.fieldNames().forEachRemaining(names::add);
            after.fieldNames().forEachRemaining(names::add);
            names.forEach(name -> collect(Fault.child(pointer, name), before.get(name), after.get(name), changes));
        } else if (!Objects.equals(before, after)) {
            String kind = before == null ? "added" : after == null ? "removed" : "changed";
            changes.add(new RuleChange(pointer, kind).before(before).after(after));
        }
    }
}
