package dev.guerdon.rules.loot.odds;

import dev.guerdon.rules.loot.DropTable;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * The chance that each part of the tables which has no pity gives a sought drop. It is exactly 1 only for a certainty,
 * however the sums round, since a worst case hangs on that.
 */
final class SteadyChances {
    private static final double NEARLY_CERTAIN = Math.nextDown(1.0);

    private final Sought sought;
    private final LongConsumer spend;
    private final double[] ofTables;

    SteadyChances(TableTree tree, Sought sought) {
        this.sought = sought;
        this.spend = tree.spend;
        this.ofTables = new double[tree.tables.size()];
        for (TableTree.Node table : tree.tables) {
            if (table.isSteady()) {
                List<TableTree.Branch> branches =
                        sought.onlyItem() == null ? table.branches : table.mayGive(sought.onlyItem());
                ofTables[table.index] = table.picksOne ? ofOneAmong(branches, table.possible, 1) : ofEach(branches);
            }
        }
    }

    double ofTable(TableTree.Node table) {
        return ofTables[table.index];
    }

    double ofEach(List<TableTree.Branch> branches) {
        spend.accept(Math.max(1, branches.size()));
        double any = 0;
        for (TableTree.Branch branch : branches) {
            any = either(any, ofTry(branch));
        }
        return any;
    }

    private double ofTry(TableTree.Branch branch) {
        double dropped = ofDrop(branch);
        double missed = branch.otherwise() == null ? 0 : ofTable(branch.otherwise());
        boolean isCertain = (dropped == 1 || branch.chance() == 0) && (missed == 1 || branch.chance() == 1);
        return capped(isCertain, branch.chance() * dropped + (1 - branch.chance()) * missed);
    }

    /** Given that one is picked of {@code possible} branches, whose chances sum to {@code together}. Those left out miss. */
    double ofOneAmong(List<TableTree.Branch> branches, int possible, double together) {
        spend.accept(Math.max(1, branches.size()));
        double sum = 0;
        int certain = 0;
        for (TableTree.Branch branch : branches) {
            double dropped = ofDrop(branch);
            sum += branch.chance() * dropped;
            certain += dropped == 1 && branch.chance() > 0 ? 1 : 0;
        }
        return capped(certain > 0 && certain == possible, sum / together);
    }

    /** Given that the entry drops. */
    double ofDrop(TableTree.Branch branch) {
        DropTable.Entry entry = branch.entry();
        double once = branch.table() != null
                ? ofTable(branch.table())
                : Math.min(1, sought.share().applyAsDouble(entry));
        if (once == 0) {
            return 0;
        }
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
        return capped(false, sum / (entry.max() - entry.min() + 1));
    }

    /** The chance of either of two independent events. Unlike {@code 1 - (1 - a) * (1 - b)}, this keeps tiny chances precise. */
    static double either(double one, double other) {
        return capped(one == 1 || other == 1, one + other * (1 - one));
    }

    static double capped(boolean isCertain, double chance) {
        return isCertain ? 1 : Math.min(NEARLY_CERTAIN, chance);
    }
}
