package dev.guerdon.rules.loot.odds;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.loot.DropTable;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.PityRamp;
import dev.guerdon.rules.loot.PreparedTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables that one encounter can reach, each of them once. */
public final class TableTree {
    /** {@code table} and {@code otherwise} are the tables that the entry names. {@code chance} leaves pity out. */
    record Branch(
            int place,
            PreparedTable.Line line,
            double chance,
            @Nullable PityRamp ramp,
            @Nullable Node table,
            @Nullable Node otherwise) {
        DropTable.Entry entry() {
            return line.entry();
        }

        /** Whether it can move no pity counter. */
        boolean isSteady() {
            return ramp == null && (table == null || table.isSteady()) && (otherwise == null || otherwise.isSteady());
        }
    }

    /** A class and not a record, since it is compared by identity. */
    static final class Node {
        final boolean picksOne;
        final List<Branch> branches = new ArrayList<>();
        private final List<Branch> nested = new ArrayList<>();
        private final Map<String, List<Branch>> byItem = new HashMap<>();
        private boolean isSteady = true;
        int index;

        /** How many of its branches have any chance. */
        int possible;

        private Node(boolean picksOne) {
            this.picksOne = picksOne;
        }

        private void add(Branch branch) {
            branches.add(branch);
            isSteady &= branch.isSteady();
            possible += branch.chance() > 0 ? 1 : 0;
            if (branch.table() != null || branch.otherwise() != null) {
                nested.add(branch);
            } else if (branch.entry().item() != null) {
                byItem.computeIfAbsent(branch.entry().item(), first -> new ArrayList<>(1))
                        .add(branch);
            }
        }

        boolean isSteady() {
            return isSteady;
        }

        List<Branch> mayGive(String item) {
            List<Branch> own = byItem.getOrDefault(item, List.of());
            return nested.isEmpty()
                    ? own
                    : Stream.concat(own.stream(), nested.stream())
                            .sorted(Comparator.comparingInt(Branch::place))
                            .toList();
        }
    }

    final Encounter encounter;
    final LongConsumer spend;

    /** Each table comes after those that it refers to, so the monster's own table is last. */
    final List<Node> tables = new ArrayList<>();

    final @Nullable Node root;
    private final boolean withPity;
    private final Map<String, Node> byKey = new HashMap<>();

    private TableTree(Encounter encounter, boolean withPity, LongConsumer spend) {
        this.encounter = encounter;
        this.withPity = withPity;
        this.spend = spend;
        spend.accept(encounter.steps());
        this.root = place(encounter.monster().table());
    }

    /** {@code spend} receives the number of steps done, here and in all that uses the tree, and may throw to stop it. */
    public static TableTree of(Encounter encounter, LongConsumer spend) {
        return new TableTree(encounter, true, spend);
    }

    /** The same tables, with every entry at its base chance. */
    public TableTree withoutPity() {
        return new TableTree(encounter, false, spend);
    }

    private @Nullable Node place(@Nullable String key) {
        if (key == null || byKey.containsKey(key)) {
            return byKey.get(key);
        }
        PreparedTable table = encounter.table(key);
        spend.accept(10L * table.lines().size());
        Node node = new Node(table.picksOne());
        for (PreparedTable.Line line : table.lines()) {
            node.add(new Branch(
                    node.branches.size(),
                    line,
                    table.baseChance(line),
                    withPity ? line.ramp() : null,
                    place(line.entry().table()),
                    place(line.entry().otherwise())));
        }
        node.index = tables.size();
        tables.add(node);
        byKey.put(key, node);
        return node;
    }

    /** The lines that have pity, from the monster's own table down. */
    public List<PreparedTable.Line> linesWithPity() {
        return tables.stream()
                .sorted(Comparator.comparingInt(table -> -table.index))
                .flatMap(table -> table.branches.stream())
                .filter(branch -> branch.ramp() != null)
                .map(Branch::line)
                .toList();
    }

    /** An upper bound on the tries that any entry with pity waits for its drop, on average. */
    public double longestPityWait() {
        return linesWithPity().stream()
                .map(line -> requireNonNull(line.ramp()))
                .mapToDouble(ramp -> Math.min((double) ramp.certainOn(), (double) ramp.outOf() / ramp.base()))
                .max()
                .orElse(0);
    }

    /** The most gold that the tables can give in one kill. */
    public long mostGold() {
        long[] most = new long[tables.size()];
        for (Node table : tables) {
            for (Branch branch : table.branches) {
                long once = branch.table() != null
                        ? most[branch.table().index]
                        : LootRules.GOLD.equals(branch.entry().currency()) ? 1 : 0;
                long given = Math.max(
                        once * branch.entry().max(), branch.otherwise() == null ? 0 : most[branch.otherwise().index]);
                most[table.index] = table.picksOne ? Math.max(most[table.index], given) : most[table.index] + given;
            }
        }
        return root == null ? 0 : most[root.index];
    }

    /** The cost of sampling an average kill. An entry with pity counts as both dropping and missing every time. */
    public double samplingSteps() {
        return new ExpectedDrops(this, (branch, guaranteed) -> new ExpectedDrops.Rates(1, 1)).steps();
    }
}
