package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The faults that a check has found so far. */
final class FaultCollector {
    private static final int MAX_SUGGESTIONS = 20;

    private final List<Fault> faults = new ArrayList<>();

    List<Fault> all() {
        return faults;
    }

    void require(boolean holds, String pointer, Fault.Kind kind, Phrase detail) {
        if (!holds) {
            faults.add(new Fault(pointer, kind, detail));
        }
    }

    void forbid(boolean happens, String pointer, Phrase detail) {
        require(!happens, pointer, Fault.Kind.NOT_ALLOWED, detail);
    }

    void requireKnown(String pointer, KeyKind what, @Nullable String key, Map<String, ?> table) {
        if (key != null && !table.containsKey(key)) {
            faults.add(Fault.unknown(pointer, what, key, table.keySet(), faults.size() < MAX_SUGGESTIONS));
        }
    }

    /** The rules must name an item by its present key. */
    void requireItem(String pointer, @Nullable String key, LootRules rules) {
        if (key != null
                && !rules.items().containsKey(key)
                && rules.itemOfAlias().containsKey(key)) {
            require(false, pointer, Fault.Kind.UNKNOWN_VALUE, Phrase.of("rules.formerKey", rules.currentKey(key)));
        } else {
            requireKnown(pointer, KeyKind.ITEM, key, rules.items());
        }
    }

    void requireKnownKeys(String pointer, KeyKind what, @Nullable Map<String, ?> given, Map<String, ?> table) {
        if (given != null) {
            given.keySet().forEach(key -> requireKnown(Fault.child(pointer, key), what, key, table));
        }
    }

    void requireDrawable(String pointer, BigDecimal share) {
        add(pointer, LootValueCheck.share(share));
    }

    void add(String pointer, List<Fault> ofValue) {
        faults.addAll(Fault.under(pointer, ofValue));
    }

    static <T> void eachRow(String pointer, Map<String, T> table, BiConsumer<String, T> check) {
        table.forEach((key, row) -> check.accept(Fault.child(pointer, key), row));
    }

    static <T> void eachRow(
            String pointer, Map<String, T> table, Collection<String> keys, BiConsumer<String, T> check) {
        keys.stream()
                .filter(table::containsKey)
                .forEach(key -> check.accept(Fault.child(pointer, key), LootRules.row(table, key)));
    }
}
