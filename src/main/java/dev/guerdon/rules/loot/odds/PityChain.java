package dev.guerdon.rules.loot.odds;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Luck;
import dev.guerdon.rules.values.Weighted;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One independent part of a draw, as a Markov chain on the states that its pity counters can reach. */
final class PityChain {
    private static final int MAX_MOVES = 1_000_000;

    private final Part part;
    private final LongConsumer spend;
    private final List<Part.Steady> leaves;
    private final CounterSet counters;

    /** Ascending. */
    private final long[] states;

    private final Moves whenNothingIsSought;
    private double @Nullable [] longRun;

    /** Throws {@link Incalculable} if it has too many states. */
    PityChain(Part part, LongConsumer spend) {
        this.part = part;
        this.spend = spend;
        List<Part> all = part.all();
        leaves = all.stream()
                .filter(Part.Steady.class::isInstance)
                .map(Part.Steady.class::cast)
                .toList();
        counters = new CounterSet(all.stream()
                .filter(Part.Try.class::isInstance)
                .map(attempt -> ((Part.Try) attempt).ramp())
                .toList());
        states = reachable(part, counters, spend);
        whenNothingIsSought = moves(leaf -> 0);
    }

    private static long[] reachable(Part part, CounterSet counters, LongConsumer spend) {
        Walk walk = new Walk(counters, leaf -> 0, (attempt, dropped, missed) -> {}, spend);
        Set<Long> seen = new HashSet<>();
        Map<Long, Double> latest = Map.of(0L, 1.0);
        while (!latest.isEmpty()) {
            seen.addAll(latest.keySet());
            if (seen.size() > CounterSet.MAX_STATES) {
                throw counters.tooManyStates();
            }
            latest = new HashMap<>(walk.through(part, latest));
            latest.keySet().removeIf(seen::contains);
        }
        return seen.stream().mapToLong(Long::longValue).sorted().toArray();
    }

    /** The chance of a sought drop at each place that has no pity. Questions with equal lists have equal answers. */
    List<Double> leafChances(SteadyChances chances) {
        spend.accept(leaves.size());
        return leaves.stream().map(leaf -> leaf.chance().applyAsDouble(chances)).toList();
    }

    Moves moves(List<Double> leafChances) {
        IdentityHashMap<Part.Steady, Double> byLeaf = new IdentityHashMap<>();
        IntStream.range(0, leaves.size()).forEach(i -> byLeaf.put(leaves.get(i), leafChances.get(i)));
        return moves(leaf -> requireNonNull(byLeaf.get(leaf)));
    }

    private Moves moves(ToDoubleFunction<Part.Steady> chanceOfSought) {
        Walk walk = new Walk(counters, chanceOfSought, (attempt, dropped, missed) -> {}, spend);
        Moves moves = new Moves(states.length);
        long count = 0;
        for (int from = 0; from < states.length; from++) {
            Map<Long, Double> after = walk.through(part, Map.of(states[from], 1.0));
            count += after.size();
            if (count > MAX_MOVES) {
                throw counters.tooManyMoves(MAX_MOVES);
            }
            moves.to[from] = after.keySet().stream()
                    .mapToInt(state -> Arrays.binarySearch(states, state))
                    .toArray();
            moves.chances[from] =
                    after.values().stream().mapToDouble(Double::doubleValue).toArray();
            moves.found[from] = SteadyChances.capped(after.isEmpty(), walk.takeFound());
        }
        return moves;
    }

    private double[] longRun() {
        if (longRun == null) {
            longRun = LongRun.shares(whenNothingIsSought, spend);
        }
        return longRun;
    }

    /** The share of all kills that give a sought drop. */
    double longRunChance(Moves moves) {
        double[] shares = longRun();
        return SteadyChances.capped(
                Arrays.stream(moves.found).allMatch(chance -> chance == 1),
                IntStream.range(0, shares.length)
                        .mapToDouble(state -> shares[state] * moves.found[state])
                        .sum());
    }

    /** Tells the watcher of the tries that an average kill makes in the long run. */
    void watchAverageKill(Walk.Watcher watcher) {
        double[] shares = longRun();
        Map<Long, Double> before = new HashMap<>();
        IntStream.range(0, states.length).forEach(state -> before.put(states[state], shares[state]));
        new Walk(counters, leaf -> 0, watcher, spend).through(part, before);
    }

    /** Draws the counts that a character has at some moment long after its first kill. */
    Function<Luck, Map<String, Long>> typicalCounts() {
        double[] shares = longRun();
        Weighted<Integer> byShare = new Weighted<>(
                IntStream.range(0, states.length).boxed().toList(), state -> Math.round(shares[state] * 0x1p60));
        return luck -> counters.counts(states[byShare.draw(luck)]);
    }
}
