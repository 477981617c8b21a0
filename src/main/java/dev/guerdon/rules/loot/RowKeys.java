package dev.guerdon.rules.loot;

import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Some rows of the three tables that may be large. A key may name a row that the rules do not have. */
public record RowKeys(SortedSet<String> items, SortedSet<String> tables, SortedSet<String> monsters) {
    static RowKeys all(LootRules rules) {
        return new RowKeys(
                new TreeSet<>(rules.items().keySet()),
                new TreeSet<>(rules.tables().keySet()),
                new TreeSet<>(rules.monsters().keySet()));
    }

    /** The keys of the rows that are added, removed or changed. */
    public static SortedSet<String> differing(Map<String, ?> before, Map<String, ?> after) {
        NavigableSet<String> keys = new TreeSet<>();
        // A draft shares the tables and rows that it leaves alone, and Objects.equals sees that at once.
        if (!Objects.equals(before, after)) {
            before.forEach((key, row) -> {
                if (!Objects.equals(row, after.get(key))) {
                    keys.add(key);
                }
            });
            after.keySet().stream().filter(key -> !before.containsKey(key)).forEach(keys::add);
        }
        return keys;
    }

    /** The rows that may have a fault, now that these rows of valid rules have been edited. */
    RowKeys toCheck(DropTables valid, LootRules after) {
        LootRules before = valid.rules();
        if (losesWhatAnyRowMayUse(before, after)) {
            return all(after);
        }
        List<String> reshapedItems = items.stream()
                .filter(key -> !after.items().containsKey(key) || before.isEquipment(key) != after.isEquipment(key))
                .toList();
        boolean aliasesMayClash = items.stream()
                .anyMatch(key -> after.itemOfAlias().containsKey(key)
                        || after.everyKey(key).size() > 1);
        SortedSet<String> allItems = new TreeSet<>(items);
        if (aliasesMayClash) {
            allItems.addAll(before.itemOfAlias().values());
        }
        SortedSet<String> allMonsters = new TreeSet<>(monsters);
        if (tables.isEmpty() && reshapedItems.isEmpty()) {
            return new RowKeys(allItems, tables, allMonsters);
        }
        References references = valid.references();
        allMonsters.addAll(references.monstersWith(
                tables.stream().filter(key -> !after.tables().containsKey(key)).toList()));
        return new RowKeys(allItems, references.tablesLeadingTo(tables, reshapedItems, List.of()), allMonsters);
    }

    private static boolean losesWhatAnyRowMayUse(LootRules before, LootRules after) {
        Stream<Function<LootRules, Map<String, ?>>> shared = Stream.of(
                LootRules::rarities, LootRules::currencies, LootRules::materials, LootRules::tiers, LootRules::types);
        return shared.anyMatch(table -> !table.apply(after)
                        .keySet()
                        .containsAll(table.apply(before).keySet()))
                || before.types().entrySet().stream().anyMatch(row -> {
                    LootRules.ItemType now = LootRules.row(after.types(), row.getKey());
                    return (now.pool() == null) != (row.getValue().pool() == null)
                            || now.mined() != row.getValue().mined();
                });
    }
}
