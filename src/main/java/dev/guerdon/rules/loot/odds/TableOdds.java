package dev.guerdon.rules.loot.odds;

import dev.guerdon.rules.loot.PityCounts;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Luck;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The exact odds of one encounter. With pity, a figure is for the long run unless it says that it starts from fresh counters. */
public final class TableOdds {
    /**
     * How long a sought drop takes.
     *
     * @param chance that of at least one sought drop in a kill
     * @param killsFor from fresh counters, for each confidence that was asked for and can be reached
     * @param mostKills from fresh counters, or null if there is no worst case
     */
    public record Outlook(
            double chance, List<Long> killsFor, @Nullable Long mostKills) {}

    private record Question(List<List<Double>> leafChances, List<Double> confidences) {}

    private final TableTree tree;
    private final List<PityChain> chains;

    /** The items of one tier of a gacha often have the same chances, and are then solved once. */
    private final Map<Question, Outlook> answered = new HashMap<>();

    /** Throws {@link Incalculable} if counters that depend on each other have too many states. */
    public TableOdds(TableTree tree) {
        this.tree = tree;
        this.chains = tree.root == null || tree.root.isSteady()
                ? List.of()
                : Parts.independent(tree).stream()
                        .map(part -> new PityChain(part, tree.spend))
                        .toList();
    }

    public ExpectedDrops expected() {
        IdentityHashMap<TableTree.Branch, double[][]> tries = new IdentityHashMap<>();
        chains.forEach(chain -> chain.watchAverageKill((attempt, dropped, missed) -> {
            double[][] sums = tries.computeIfAbsent(attempt.branch(), first -> new double[2][2]);
            for (int kind = 0; kind < (attempt.guaranteed() ? 2 : 1); kind++) {
                sums[kind][0] += dropped;
                sums[kind][1] += missed;
            }
        }));
        return new ExpectedDrops(tree, (branch, onlyGuaranteed) -> {
            double[] sums = tries.getOrDefault(branch, new double[2][2])[onlyGuaranteed ? 1 : 0];
            double all = Math.max(Double.MIN_NORMAL, sums[0] + sums[1]);
            return new ExpectedDrops.Rates(sums[0] / all, sums[1] / all);
        });
    }

    /** The confidences are in ascending order. */
    public Outlook outlook(Sought sought, List<Double> confidences) {
        SteadyChances steady = new SteadyChances(tree, sought);
        if (chains.isEmpty()) {
            double chance = steadyChance(steady);
            return new Outlook(chance, Drought.steadyKillsFor(confidences, chance), chance == 1 ? 1L : null);
        }
        return answered.computeIfAbsent(new Question(leafChances(steady), confidences), question -> {
            Map<PityChain, Moves> moves = moves(question.leafChances());
            double chance = moves.entrySet().stream()
                    .mapToDouble(row -> row.getKey().longRunChance(row.getValue()))
                    .reduce(0, SteadyChances::either);
            return new Outlook(
                    chance,
                    new Drought(List.copyOf(moves.values()), tree.spend).killsFor(confidences),
                    moves.values().stream()
                            .map(Moves::mostKills)
                            .filter(Objects::nonNull)
                            .min(Long::compare)
                            .orElse(null));
        });
    }

    /** From fresh counters, the chance of each kill in turn if all before it have missed. */
    public DoubleSupplier chancesByTry(Sought sought) {
        SteadyChances steady = new SteadyChances(tree, sought);
        return chains.isEmpty()
                ? () -> steadyChance(steady)
                : new Drought(List.copyOf(moves(leafChances(steady)).values()), tree.spend)::nextKill;
    }

    /** Draws the counts that a character has at some moment long after its first kill. Any thread may call the result. */
    public Function<Luck, PityCounts> typicalCounts() {
        List<Function<Luck, Map<String, Long>>> ofChains =
                chains.stream().map(PityChain::typicalCounts).toList();
        return luck -> {
            Map<String, Long> counts = new HashMap<>();
            ofChains.forEach(chain -> counts.putAll(chain.apply(luck)));
            return new PityCounts(counts);
        };
    }

    private double steadyChance(SteadyChances steady) {
        return tree.root == null ? 0 : steady.ofTable(tree.root);
    }

    private List<List<Double>> leafChances(SteadyChances steady) {
        return chains.stream().map(chain -> chain.leafChances(steady)).toList();
    }

    /** Of the chains that can give a sought drop. */
    private Map<PityChain, Moves> moves(List<List<Double>> leafChances) {
        Map<PityChain, Moves> moves = new LinkedHashMap<>();
        for (int i = 0; i < chains.size(); i++) {
            if (leafChances.get(i).stream().anyMatch(chance -> chance > 0)) {
                moves.put(chains.get(i), chains.get(i).moves(leafChances.get(i)));
            }
        }
        return moves;
    }
}
