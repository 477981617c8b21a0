package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Weighted;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;

/** The expected drops of one kill, from a monster's table and the tables nested in it. Calculated, not sampled. */
public final class TableOdds {
    /** Expected units of one base. {@code guaranteed} is the part that is contested whatever it rolls. */
    public record Units(double all, double guaranteed) {
        private static final Units NONE = new Units(0, 0);

        private Units plus(Units more) {
            return new Units(all + more.all, guaranteed + more.guaranteed);
        }
    }

    /** {@code table} is the index of the table that the entry names, or -1 if it names none. */
    private record Branch(LootRules.Entry entry, double chance, int table) {}

    private record Node(boolean picksOne, List<Branch> branches) {}

    private final LootRules rules;
    private final LongConsumer spend;

    /** Each table comes after those that it refers to, so the monster's own table is last. */
    private final List<Node> tables = new ArrayList<>();

    private final SortedMap<String, Units> units = new TreeMap<>();
    private double steps;

    /** {@code spend} receives the number of steps done, and may throw to stop the calculation. */
    public TableOdds(LootRules rules, LootRules.Monster monster, LongConsumer spend) {
        this.rules = rules;
        this.spend = spend;
        if (monster.table() != null) {
            place(monster.table(), new HashMap<>());
            spreadDraws();
        }
    }

    private int place(String key, Map<String, Integer> places) {
        Integer known = places.get(key);
        if (known != null) {
            return known;
        }
        LootRules.DropTable table = LootRules.row(rules.tables(), key);
        spend.accept(10L * table.entries().size());
        double whole = table.picksOne()
                ? table.entries().values().stream().mapToLong(table::share).sum()
                : Weighted.CERTAIN;
        List<Branch> branches = new ArrayList<>();
        for (LootRules.Entry entry : table.entries().values()) {
            branches.add(new Branch(
                    entry, table.share(entry) / whole, entry.table() == null ? -1 : place(entry.table(), places)));
        }
        tables.add(new Node(table.picksOne(), branches));
        places.put(key, tables.size() - 1);
        return tables.size() - 1;
    }

    /** Passes the expected number of draws down from the monster's table, so that each table is visited only once. */
    private void spreadDraws() {
        Units[] draws = new Units[tables.size()];
        Arrays.fill(draws, Units.NONE);
        draws[draws.length - 1] = new Units(1, 0);
        for (int i = draws.length - 1; i >= 0; i--) {
            Node table = tables.get(i);
            steps += draws[i].all() * (table.picksOne() ? 1 : table.branches().size());
            for (Branch branch : table.branches()) {
                LootRules.Entry entry = branch.entry();
                double times = branch.chance() * (entry.min() + entry.most()) / 2;
                Units given = new Units(
                        times * draws[i].all(), times * (entry.guaranteed() ? draws[i].all() : draws[i].guaranteed()));
                if (branch.table() >= 0) {
                    draws[branch.table()] = draws[branch.table()].plus(given);
                } else if (entry.item() != null) {
                    units.merge(entry.item(), given, Units::plus);
                    steps += rules.typeOf(entry.item()).isEquipment() ? given.all() : draws[i].all() * branch.chance();
                }
            }
        }
    }

    public SortedMap<String, Units> units() {
        return units;
    }

    /** The cost of sampling an average kill: the entries tried plus the drops made. */
    public double steps() {
        return steps;
    }

    /** The chance that a kill gives at least one wanted unit, from the chance that a unit of each base is wanted. */
    public double chanceOfAny(ToDoubleFunction<String> wanted) {
        double[] chances = new double[tables.size()];
        for (int i = 0; i < chances.length; i++) {
            Node table = tables.get(i);
            spend.accept(table.branches().size());
            for (Branch branch : table.branches()) {
                String item = branch.entry().item();
                double once =
                        branch.table() >= 0 ? chances[branch.table()] : item == null ? 0 : wanted.applyAsDouble(item);
                double chance = once == 0 ? 0 : branch.chance() * overCounts(branch.entry(), once);
                chances[i] = table.picksOne() ? chances[i] + chance : either(chances[i], chance);
            }
        }
        return chances.length == 0 ? 0 : Math.min(1, chances[chances.length - 1]);
    }

    private double overCounts(LootRules.Entry entry, double once) {
        spend.accept(entry.most());
        double sum = 0;
        double any = 0;
        for (int count = 1; count <= entry.most(); count++) {
            any = either(any, once);
            sum += count >= entry.min() ? any : 0;
        }
        return sum / (entry.most() - entry.min() + 1);
    }

    /**
     * The chance of either of two independent events. Unlike {@code 1 - (1 - a) * (1 - b)}, this keeps tiny chances
     * precise.
     */
    private static double either(double one, double other) {
        return one + other * (1 - one);
    }
}
