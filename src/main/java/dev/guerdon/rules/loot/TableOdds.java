package dev.guerdon.rules.loot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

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
    private record Branch(int place, LootRules.Entry entry, double chance, int table) {}

    /** {@code nested} is the branches that name tables, and {@code byItem} those that name items. */
    private record Node(
            boolean picksOne, List<Branch> branches, List<Branch> nested, Map<String, List<Branch>> byItem) {
        List<Branch> mayGive(String item) {
            List<Branch> own = byItem.getOrDefault(item, List.of());
            return nested.isEmpty()
                    ? own
                    : Stream.concat(own.stream(), nested.stream())
                            .sorted(Comparator.comparingInt(Branch::place))
                            .toList();
        }
    }

    private final LootRules rules;
    private final LongConsumer spend;

    /** Each table comes after those that it refers to, so the monster's own table is last. */
    private final List<Node> tables = new ArrayList<>();

    private final SortedMap<String, Units> units = new TreeMap<>();
    private final SortedMap<String, Double> currencies = new TreeMap<>();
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
        Node node = new Node(table.picksOne(), new ArrayList<>(), new ArrayList<>(), new HashMap<>());
        table.eachChance((row, chance) -> {
            LootRules.Entry entry = row.getValue();
            Branch branch = new Branch(
                    node.branches().size(), entry, chance, entry.table() == null ? -1 : place(entry.table(), places));
            node.branches().add(branch);
            if (entry.table() != null) {
                node.nested().add(branch);
            } else if (entry.item() != null) {
                node.byItem()
                        .computeIfAbsent(entry.item(), first -> new ArrayList<>(1))
                        .add(branch);
            }
        });
        tables.add(node);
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
                double times = branch.chance() * ((double) entry.min() + entry.max()) / 2;
                Units given = new Units(
                        times * draws[i].all(), times * (entry.guaranteed() ? draws[i].all() : draws[i].guaranteed()));
                if (branch.table() >= 0) {
                    draws[branch.table()] = draws[branch.table()].plus(given);
                } else if (entry.item() != null) {
                    units.merge(entry.item(), given, Units::plus);
                    steps += rules.isEquipment(entry.item()) ? given.all() : draws[i].all() * branch.chance();
                } else if (entry.currency() != null) {
                    currencies.merge(entry.currency(), given.all(), Double::sum);
                }
            }
        }
    }

    public SortedMap<String, Units> units() {
        return units;
    }

    /** The expected amount of each currency that the tables give, gold included. */
    public SortedMap<String, Double> currencies() {
        return currencies;
    }

    /** The most gold that the tables can give in one kill. */
    public long mostGold() {
        long[] most = new long[tables.size()];
        for (int i = 0; i < most.length; i++) {
            for (Branch branch : tables.get(i).branches()) {
                long once = branch.table() >= 0
                        ? most[branch.table()]
                        : LootRules.GOLD.equals(branch.entry().currency()) ? 1 : 0;
                long given = once * branch.entry().max();
                most[i] = tables.get(i).picksOne() ? Math.max(most[i], given) : most[i] + given;
            }
        }
        return most.length == 0 ? 0 : most[most.length - 1];
    }

    /** The cost of sampling an average kill: the entries tried plus the drops made. */
    public double steps() {
        return steps;
    }

    /** The chance that a kill gives at least one wanted unit, from the chance that a unit of each base is wanted. */
    public double chanceOfAny(ToDoubleFunction<String> wanted) {
        return chanceOfAny(wanted, Node::branches);
    }

    /** The chance that a kill gives at least one of an item. It looks only at the entries that may lead to it. */
    public double chanceOf(String base) {
        return chanceOfAny(item -> 1, table -> table.mayGive(base));
    }

    private double chanceOfAny(ToDoubleFunction<String> wanted, Function<Node, List<Branch>> branchesOf) {
        double[] chances = new double[tables.size()];
        for (int i = 0; i < chances.length; i++) {
            Node table = tables.get(i);
            List<Branch> branches = branchesOf.apply(table);
            spend.accept(Math.max(1, branches.size()));
            for (Branch branch : branches) {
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
        if (once == 1) {
            // Only a count of 0 can miss. A stack may be far too large to count up to.
            return entry.min() > 0 ? 1 : entry.max() / (entry.max() + 1.0);
        }
        spend.accept(entry.max());
        double sum = 0;
        double any = 0;
        for (int count = 1; count <= entry.max(); count++) {
            any = either(any, once);
            sum += count >= entry.min() ? any : 0;
        }
        return sum / (entry.max() - entry.min() + 1);
    }

    /**
     * The chance of either of two independent events. Unlike {@code 1 - (1 - a) * (1 - b)}, this keeps tiny chances
     * precise.
     */
    private static double either(double one, double other) {
        return one + other * (1 - one);
    }
}
