package dev.guerdon.rules.loot.odds;

import dev.guerdon.rules.loot.DropTable;
import dev.guerdon.rules.loot.LootRules;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/** What an average kill gives. The expected draws pass down from the monster's table, so each table is visited once. */
public final class ExpectedDrops {
    /** Expected units of one base. {@code guaranteed} is the part that is contested whatever it rolls. */
    public record Units(double all, double guaranteed) {
        private static final Units NONE = new Units(0, 0);

        private Units plus(Units more) {
            return new Units(all + more.all, guaranteed + more.guaranteed);
        }
    }

    /** The shares of an entry's tries that drop and that miss. Both are kept, since either may be tiny. */
    record Rates(double drops, double misses) {}

    interface PityRates {
        /** Over all its tries, or only over those whose drops are contested because of an entry above it. */
        Rates of(TableTree.Branch branch, boolean onlyGuaranteed);
    }

    private final LootRules rules;
    private final Units[] draws;
    private final SortedMap<String, Units> units = new TreeMap<>();
    private final SortedMap<String, Double> currencies = new TreeMap<>();
    private double steps;

    ExpectedDrops(TableTree tree, PityRates pity) {
        rules = tree.encounter.rules();
        draws = new Units[tree.tables.size()];
        Arrays.setAll(draws, index -> index == draws.length - 1 ? new Units(1, 0) : Units.NONE);
        for (int i = draws.length - 1; i >= 0; i--) {
            TableTree.Node table = tree.tables.get(i);
            steps += draws[i].all() * (table.picksOne ? 1 : table.branches.size());
            for (TableTree.Branch branch : table.branches) {
                Rates steady = new Rates(branch.chance(), 1 - branch.chance());
                boolean hasPity = branch.ramp() != null;
                spread(
                        branch,
                        draws[i],
                        hasPity ? pity.of(branch, false) : steady,
                        hasPity ? pity.of(branch, true) : steady);
            }
        }
    }

    private void spread(TableTree.Branch branch, Units tries, Rates ofAll, Rates ofGuaranteed) {
        DropTable.Entry entry = branch.entry();
        double counts = (double) entry.min() + entry.max();
        double all = ofAll.drops() * counts / 2 * tries.all();
        Units given = new Units(all, entry.guaranteed() ? all : ofGuaranteed.drops() * counts / 2 * tries.guaranteed());
        if (branch.otherwise() != null) {
            draw(
                    branch.otherwise(),
                    new Units(ofAll.misses() * tries.all(), ofGuaranteed.misses() * tries.guaranteed()));
        }
        if (all == 0) {
            return;
        }
        if (branch.table() != null) {
            draw(branch.table(), given);
        } else if (entry.item() != null) {
            units.merge(entry.item(), given, Units::plus);
            steps += rules.isEquipment(entry.item()) ? all : tries.all() * ofAll.drops();
        } else if (entry.currency() != null) {
            currencies.merge(entry.currency(), all, Double::sum);
        }
    }

    private void draw(TableTree.Node table, Units times) {
        draws[table.index] = draws[table.index].plus(times);
    }

    /** Without the items that cannot drop. */
    public SortedMap<String, Units> units() {
        return units;
    }

    /** The expected amount of each currency that the tables give, gold included. */
    public SortedMap<String, Double> currencies() {
        return currencies;
    }

    /** The entries tried plus the drops made. */
    double steps() {
        return steps;
    }
}
