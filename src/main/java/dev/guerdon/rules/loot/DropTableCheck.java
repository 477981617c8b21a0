package dev.guerdon.rules.loot;

import static dev.guerdon.rules.loot.DropTables.MAX_DROPS;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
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
                Phrase.of("rules.drawTooLarge", MAX_DROPS, MAX_ENTRIES_TRIED, MAX_DEPTH));
        checked.put(key, bounded ? worst : Worst.FAULTY);
        return LootRules.row(checked, key);
    }

    private Worst entry(String at, LootRules.Entry entry, boolean picksOne) {
        share(at, picksOne ? "/weight" : "/chancePercent", picksOne ? entry.weight() : entry.chancePercent());
        faults.forbid(
                picksOne && entry.chancePercent() != null,
                at + "/chancePercent",
                Phrase.of("rules.wrongShare", Phrase.choice("each"), Phrase.label("weight")));
        faults.forbid(
                !picksOne && entry.weight() != null,
                at + "/weight",
                Phrase.of("rules.wrongShare", Phrase.choice("one"), Phrase.label("chancePercent")));
        faults.forbid(entry.item() != null && entry.table() != null, at + "/table", Phrase.of("rules.tableWithItem"));
        faults.require(
                picksOne || entry.item() != null || entry.table() != null,
                at + "/item",
                Fault.Kind.MISSING,
                Phrase.of("rules.itemOrTable"));
        faults.add(at + "/max", LootValueCheck.mostDropped(entry.most(), entry.min()));
        faults.requireKnown(at + "/item", KeyKind.ITEM, entry.item(), rules.items());
        faults.requireKnown(at + "/table", KeyKind.TABLE, entry.table(), rules.tables());
        long most = Math.max(1, entry.most());
        if (entry.table() != null) {
            Worst inner =
                    rules.tables().containsKey(entry.table()) ? reference(at + "/table", entry.table()) : Worst.FAULTY;
            return new Worst(most * inner.drops(), 1 + most * inner.entriesTried(), inner.depth() + 1);
        }
        return new Worst(entry.item() == null ? 0 : isEquipment(entry.item()) ? most : 1, 1, 0);
    }

    private void share(String at, String field, @Nullable BigDecimal share) {
        faults.require(share != null, at + field, Fault.Kind.MISSING, Phrase.of("rules.shareRequired"));
        if (share != null) {
            faults.requireDrawable(at + field, share);
        }
    }

    private Worst reference(String at, String key) {
        if (path.contains(key)) {
            faults.forbid(
                    true, at, Phrase.of("rules.cycle", List.copyOf(path.subList(path.indexOf(key), path.size())), key));
            return Worst.FAULTY;
        }
        if (path.size() >= MAX_DEPTH) {
            faults.require(false, at, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("rules.nestsTooDeep", MAX_DEPTH));
            return Worst.FAULTY;
        }
        Worst inner = table(key);
        faults.forbid(inner.drops() == 0, at, Phrase.of("rules.emptyTable"));
        return inner;
    }

    private boolean isEquipment(String base) {
        LootRules.Base item = rules.items().get(base);
        return item != null
                && rules.types().containsKey(item.type())
                && rules.typeOf(base).isEquipment();
    }
}
