package dev.guerdon.rules.loot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Which drop tables and monsters refer to what, so that a change can be followed to all that it affects. */
public final class References {
    private final Map<String, List<String>> tablesByItem = new HashMap<>();
    private final Map<String, List<String>> tablesByCurrency = new HashMap<>();
    private final Map<String, List<String>> tablesByTable = new HashMap<>();
    private final Map<String, List<String>> monstersByTable = new HashMap<>();

    References(LootRules rules) {
        rules.tables()
                .forEach((key, table) -> table.entries().values().forEach(entry -> {
                    note(tablesByItem, entry.item(), key);
                    note(tablesByCurrency, entry.currency(), key);
                    note(tablesByTable, entry.table(), key);
                    note(tablesByTable, entry.otherwise(), key);
                }));
        rules.monsters().forEach((key, monster) -> note(monstersByTable, monster.table(), key));
    }

    private static void note(Map<String, List<String>> users, @Nullable String used, String user) {
        if (used != null) {
            users.computeIfAbsent(used, first -> new ArrayList<>(2)).add(user);
        }
    }

    /** The given tables, and every table that leads to one of them, or to one of the items or currencies. */
    public SortedSet<String> tablesLeadingTo(
            Collection<String> tables, Collection<String> items, Collection<String> currencies) {
        SortedSet<String> found = new TreeSet<>();
        Deque<String> waiting = new ArrayDeque<>(tables);
        waiting.addAll(usersOf(tablesByItem, items));
        waiting.addAll(usersOf(tablesByCurrency, currencies));
        while (!waiting.isEmpty()) {
            String table = waiting.remove();
            if (found.add(table)) {
                waiting.addAll(tablesByTable.getOrDefault(table, List.of()));
            }
        }
        return found;
    }

    public SortedSet<String> monstersWith(Collection<String> tables) {
        return usersOf(monstersByTable, tables);
    }

    private static SortedSet<String> usersOf(Map<String, List<String>> users, Collection<String> used) {
        SortedSet<String> found = new TreeSet<>();
        used.forEach(key -> found.addAll(users.getOrDefault(key, List.of())));
        return found;
    }
}
