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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the drop tables for cycles, unknown references, entries that can never drop, and draws that cost too much. */
final class DropTableCheck {
    private static final int MAX_DEPTH = 16;

    private static final long MAX_ENTRIES_TRIED = 10_000;

    /** Upper bounds on the cost of one draw of a table. */
    private record Worst(long drops, long pieces, long entriesTried, int depth) {
        /**
         * Stands in for a table whose fault is already reported, so that the tables that refer to it do not report it
         * again.
         */
        static final Worst FAULTY = new Worst(1, 0, 1, 0);

        Worst or(Worst other) {
            return new Worst(
                    Math.max(drops, other.drops),
                    Math.max(pieces, other.pieces),
                    Math.max(entriesTried, other.entriesTried),
                    Math.max(depth, other.depth));
        }

        Worst and(Worst other) {
            return new Worst(
                    drops + other.drops,
                    pieces + other.pieces,
                    entriesTried + other.entriesTried,
                    Math.max(depth, other.depth));
        }
    }

    private final LootRules rules;
    private final FaultCollector faults = new FaultCollector();
    private final Map<String, Worst> checked = new HashMap<>();
    private final List<String> path = new ArrayList<>();
    private final ScaleCheck.OfText scales = new ScaleCheck.OfText();
    private boolean metDeepNesting;

    private DropTableCheck(LootRules rules) {
        this.rules = rules;
    }

    /** The keys must include every table that leads to a faulty one. */
    static List<Fault> faults(LootRules rules, Set<String> keys) {
        DropTableCheck check = new DropTableCheck(rules);
        keys.stream().filter(key -> rules.tables().containsKey(key)).forEach(check::table);
        // Where a chain that is too long is reported depends on which of its tables were checked before.
        return check.metDeepNesting && !keys.containsAll(rules.tables().keySet())
                ? faults(rules, rules.tables().keySet())
                : check.faults.all();
    }

    /** For a table of valid rules. */
    static long mostDrops(LootRules rules, String key) {
        return new DropTableCheck(rules).table(key).drops();
    }

    private Worst table(String key) {
        Worst known = checked.get(key);
        if (known != null) {
            return known;
        }
        DropTable table = LootRules.row(rules.tables(), key);
        String at = Fault.child("/tables", key);
        path.add(key);
        Worst worst = new Worst(0, 0, 0, 0);
        for (Map.Entry<String, DropTable.Entry> row : table.entries().entrySet()) {
            Worst entry = entry(Fault.child(at + "/entries", row.getKey()), row.getValue(), table.picksOne());
            worst = table.picksOne() ? worst.or(entry) : worst.and(entry);
        }
        path.remove(path.size() - 1);
        metDeepNesting |= worst.depth() >= MAX_DEPTH;
        Phrase excess = excess(worst);
        if (excess != null) {
            faults.require(false, at, Fault.Kind.OUT_OF_BOUNDS, excess);
        }
        checked.put(key, excess == null ? worst : Worst.FAULTY);
        return LootRules.row(checked, key);
    }

    private static @Nullable Phrase excess(Worst worst) {
        if (worst.pieces() > DropTables.MAX_PIECES) {
            return Phrase.of("rules.tooManyPieces", DropTables.MAX_PIECES, worst.pieces());
        } else if (worst.entriesTried() > MAX_ENTRIES_TRIED) {
            return Phrase.of("rules.tooManyTries", MAX_ENTRIES_TRIED, worst.entriesTried());
        } else if (worst.drops() > MAX_DROPS) {
            return Phrase.of("rules.tooManyDrops", MAX_DROPS, worst.drops());
        }
        return worst.depth() < MAX_DEPTH ? null : Phrase.of("rules.nestsTooDeep", MAX_DEPTH);
    }

    private Worst entry(String at, DropTable.Entry entry, boolean picksOne) {
        share(at, entry, picksOne);
        faults.forbid(entry.item() != null && entry.table() != null, at + "/table", Phrase.of("rules.tableWithItem"));
        boolean givesItems = entry.item() != null || entry.table() != null;
        faults.forbid(givesItems && entry.currency() != null, at + "/currency", Phrase.of("rules.currencyAlone"));
        faults.require(
                picksOne || givesItems || entry.currency() != null,
                at + "/item",
                Fault.Kind.MISSING,
                Phrase.of("rules.itemOrTable"));
        faults.add(at + "/max", LootValueCheck.mostDropped(entry.max(), entry.min()));
        faults.requireItem(at + "/item", entry.item(), rules);
        faults.requireKnown(at + "/table", KeyKind.TABLE, entry.table(), rules.tables());
        faults.requireKnown(at + "/currency", KeyKind.CURRENCY, entry.currency(), rules.currencies());

        if (entry.scale() != null) {
            faults.add(at + "/scale", scales.faults(entry.scale()));
        }
        if (entry.pity() != null) {
            faults.forbid(picksOne, at + "/pity", Phrase.of("rules.needsChance", Phrase.choice("each")));
            faults.add(at + "/pity", entry.pity().faults());
        }
        if (entry.otherwise() == null) {
            return whenItDrops(at, entry);
        }
        faults.forbid(picksOne, at + "/otherwise", Phrase.of("rules.needsChance", Phrase.choice("each")));
        faults.requireKnown(at + "/otherwise", KeyKind.TABLE, entry.otherwise(), rules.tables());
        return whenItDrops(at, entry).or(draws(at + "/otherwise", entry.otherwise(), 1));
    }

    private Worst whenItDrops(String at, DropTable.Entry entry) {
        long most = Math.max(1, entry.max());
        if (entry.table() != null) {
            return draws(at + "/table", entry.table(), most);
        }
        if (entry.item() != null && rules.isEquipment(entry.item())) {
            return new Worst(most, most, 1, 0);
        }
        return new Worst(entry.item() != null || entry.currency() != null ? 1 : 0, 0, 1, 0);
    }

    private Worst draws(String at, String table, long times) {
        Worst inner = rules.tables().containsKey(table) ? reference(at, table) : Worst.FAULTY;
        return new Worst(
                times * inner.drops(), times * inner.pieces(), 1 + times * inner.entriesTried(), inner.depth() + 1);
    }

    private void share(String at, DropTable.Entry entry, boolean picksOne) {
        String field = picksOne ? "/weight" : "/chancePercent";
        BigDecimal share = picksOne ? entry.weight() : entry.chancePercent();
        if (share != null) {
            faults.requireDrawable(at + field, share);
        } else if (picksOne || entry.chance() == null) {
            faults.require(
                    false,
                    at + field,
                    Fault.Kind.MISSING,
                    picksOne
                            ? Phrase.of("rules.shareRequired")
                            : Phrase.of("rules.chanceRequired", Phrase.label("chance")));
        }
        if (picksOne) {
            Phrase useAWeight = Phrase.of("rules.wrongShare", Phrase.choice("each"), Phrase.label("weight"));
            faults.forbid(entry.chancePercent() != null, at + "/chancePercent", useAWeight);
            faults.forbid(entry.chance() != null, at + "/chance", useAWeight);
            return;
        }
        if (entry.weight() != null) {
            faults.forbid(
                    true,
                    at + "/weight",
                    Phrase.of("rules.wrongShare", Phrase.choice("one"), Phrase.label("chancePercent")));
        }
        if (entry.chance() != null) {
            faults.forbid(share != null, at + "/chance", Phrase.of("rules.twoChances", Phrase.label("chancePercent")));
            faults.add(at + "/chance", LootValueCheck.chance(entry.chance()));
        }
    }

    private Worst reference(String at, String key) {
        if (path.contains(key)) {
            faults.forbid(
                    true, at, Phrase.of("rules.cycle", List.copyOf(path.subList(path.indexOf(key), path.size())), key));
            return Worst.FAULTY;
        }
        if (path.size() >= MAX_DEPTH) {
            metDeepNesting = true;
            faults.require(false, at, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("rules.nestsTooDeep", MAX_DEPTH));
            return Worst.FAULTY;
        }
        Worst inner = table(key);
        faults.forbid(inner.drops() == 0, at, Phrase.of("rules.emptyTable"));
        return inner;
    }
}
