package dev.guerdon.rules.loot;

import static dev.guerdon.rules.loot.DropTables.MAX_DROPS;

import dev.guerdon.rules.values.Fault;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the drop tables for cycles, unknown references, entries that can never drop, and draws that cost too much. */
final class DropTableCheck {
    private static final int MAX_DEPTH = 16;

    private static final long MAX_ENTRIES_TRIED = 10_000;

    /** Upper bounds on the cost of one draw of a table. */
    private record Worst(long drops, long entriesTried, int depth) {
        /**
         * Stands in for a table whose fault is already reported, so that the tables that refer to it do not report it
         * again.
         */
        static final Worst FAULTY = new Worst(1, 1, 0);
    }

    private final LootRules rules;
    private final FaultCollector faults;
    private final Map<String, Worst> checked = new HashMap<>();
    private final List<String> path = new ArrayList<>();

    private DropTableCheck(LootRules rules, FaultCollector faults) {
        this.rules = rules;
        this.faults = faults;
    }

    static void run(LootRules rules, FaultCollector faults) {
        rules.tables().keySet().forEach(new DropTableCheck(rules, faults)::table);
    }

    private Worst table(String key) {
        Worst known = checked.get(key);
        if (known != null) {
            return known;
        }
        LootRules.DropTable table = LootRules.row(rules.tables(), key);
        String at = Fault.child("/tables", key);
        path.add(key);
        Worst worst = new Worst(0, 0, 0);
        for (Map.Entry<String, LootRules.Entry> row : table.entries().entrySet()) {
            Worst entry = entry(Fault.child(at + "/entries", row.getKey()), row.getValue(), table.picksOne());
            worst = new Worst(
                    table.picksOne() ? Math.max(worst.drops(), entry.drops()) : worst.drops() + entry.drops(),
                    table.picksOne()
                            ? Math.max(worst.entriesTried(), entry.entriesTried())
                            : worst.entriesTried() + entry.entriesTried(),
                    Math.max(worst.depth(), entry.depth()));
        }
        path.remove(path.size() - 1);
        boolean bounded =
                worst.drops() <= MAX_DROPS && worst.entriesTried() <= MAX_ENTRIES_TRIED && worst.depth() < MAX_DEPTH;
        faults.require(
                bounded,
                at,
                Fault.Kind.OUT_OF_BOUNDS,
                "must give at most " + MAX_DROPS + " drops, try at most " + MAX_ENTRIES_TRIED
                        + " entries and nest at most " + MAX_DEPTH + " tables in one draw");
        checked.put(key, bounded ? worst : Worst.FAULTY);
        return LootRules.row(checked, key);
    }

    private Worst entry(String at, LootRules.Entry entry, boolean picksOne) {
        share(at, picksOne ? "/weight" : "/chancePercent", picksOne ? entry.weight() : entry.chancePercent());
        faults.forbid(
                picksOne && entry.chancePercent() != null,
                at + "/chancePercent",
                "is for tables that pick each; give a weight");
        faults.forbid(
                !picksOne && entry.weight() != null,
                at + "/weight",
                "is for tables that pick one; give a chancePercent");
        faults.forbid(entry.item() != null && entry.table() != null, at + "/table", "cannot be given with item");
        faults.require(
                picksOne || entry.item() != null || entry.table() != null,
                at + "/item",
                Fault.Kind.MISSING,
                "is required, unless table is given");
        faults.require(
                entry.most() >= Math.max(1, entry.min()),
                at + "/max",
                Fault.Kind.OUT_OF_BOUNDS,
                "must be at least min and at least 1, or the entry can never drop");
        faults.requireKnown(at + "/item", "item", entry.item(), rules.items());
        faults.requireKnown(at + "/table", "table", entry.table(), rules.tables());
        long most = Math.max(1, entry.most());
        if (entry.table() != null) {
            Worst inner =
                    rules.tables().containsKey(entry.table()) ? reference(at + "/table", entry.table()) : Worst.FAULTY;
            return new Worst(most * inner.drops(), 1 + most * inner.entriesTried(), inner.depth() + 1);
        }
        return new Worst(entry.item() == null ? 0 : isEquipment(entry.item()) ? most : 1, 1, 0);
    }

    private void share(String at, String field, @Nullable BigDecimal share) {
        faults.require(share != null, at + field, Fault.Kind.MISSING, "is required in this kind of table");
        if (share != null) {
            faults.requireDrawable(at + field, share);
        }
    }

    private Worst reference(String at, String key) {
        if (path.contains(key)) {
            faults.forbid(
                    true,
                    at,
                    "makes a cycle: " + String.join(", ", path.subList(path.indexOf(key), path.size())) + ", " + key);
            return Worst.FAULTY;
        }
        if (path.size() >= MAX_DEPTH) {
            faults.require(false, at, Fault.Kind.OUT_OF_BOUNDS, "nests more than " + MAX_DEPTH + " tables");
            return Worst.FAULTY;
        }
        Worst inner = table(key);
        faults.forbid(inner.drops() == 0, at, "names a table with no item in it, so the entry can never drop");
        return inner;
    }

    private boolean isEquipment(String base) {
        LootRules.Base item = rules.items().get(base);
        return item != null
                && rules.types().containsKey(item.type())
                && rules.typeOf(base).isEquipment();
    }
}
