package dev.guerdon.rules.loot.odds;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one kill does from each state of some counters. States go by their numbers, and 0 is the fresh one. */
final class Moves {
    /** Following a move is a multiplication and an addition, and this many take as long as a step of other work. */
    static final int IN_A_STEP = 16;

    private static final double SETTLED = 1e-14;
    private static final int UNSEEN = -2;
    private static final int ENDLESS = -1;

    /** The states that a kill with no sought drop may lead to, with their {@link #chances}. */
    final int[][] to;

    final double[][] chances;

    /** The chance of a sought drop. */
    final double[] found;

    Moves(int states) {
        to = new int[states][];
        chances = new double[states][];
        found = new double[states];
    }

    int states() {
        return found.length;
    }

    /**
     * The share of all kills that start in each state, when nothing is sought. Each sweep follows the chance up through
     * the states, and collects what falls back for the next, so a long counter takes no more sweeps than a short one.
     */
    double[] longRun(LongConsumer spend) {
        long steps = 1 + Stream.of(to).mapToLong(row -> 3L + row.length).sum() / IN_A_STEP;
        double[] entering = new double[states()];
        entering[0] = 1;
        while (true) {
            spend.accept(steps);
            double[] visits = entering.clone();
            double[] fallingBack = sweep(visits);
            double change = 0;
            for (int state = 0; state < entering.length; state++) {
                change += Math.abs(fallingBack[state] - entering[state]);
                // Half stays, or counters that go round in step would never settle.
                entering[state] = (entering[state] + fallingBack[state]) / 2;
            }
            if (change < SETTLED * (1 + Math.sqrt(states()))) {
                double all = Arrays.stream(visits).sum();
                return Arrays.stream(visits).map(some -> some / all).toArray();
            }
        }
    }

    /** Turns the chance that enters each state into the kills that are spent there. */
    private double[] sweep(double[] visits) {
        double[] fallingBack = new double[visits.length];
        for (int state = 0; state < visits.length; state++) {
            double leaving = 0;
            for (int i = 0; i < to[state].length; i++) {
                leaving += to[state][i] == state ? 0 : chances[state][i];
            }
            if (leaving == 0) {
                fallingBack[state] += visits[state];
                continue;
            }
            visits[state] /= leaving;
            for (int i = 0; i < to[state].length; i++) {
                int next = to[state][i];
                if (next != state) {
                    (next > state ? visits : fallingBack)[next] += visits[state] * chances[state][i];
                }
            }
        }
        return fallingBack;
    }

    /** The most kills that a sought drop can take from the fresh state, or null if one can miss for ever. */
    @Nullable
    Long mostKills() {
        int[] most = new int[states()];
        int[] movesTried = new int[states()];
        Arrays.fill(most, UNSEEN);
        Deque<Integer> path = new ArrayDeque<>(List.of(0));
        most[0] = ENDLESS;
        while (!path.isEmpty()) {
            int state = path.element();
            if (movesTried[state] == to[state].length) {
                most[path.pop()] = 1
                        + Arrays.stream(to[state]).map(next -> most[next]).max().orElse(0);
                continue;
            }
            int next = to[state][movesTried[state]++];
            if (most[next] == ENDLESS) {
                return null;
            } else if (most[next] == UNSEEN) {
                // While a state is on the path, coming back to it would be a loop.
                most[next] = ENDLESS;
                path.push(next);
            }
        }
        return (long) most[0];
    }
}
