package dev.guerdon.rules.loot.odds;

import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** Finds the share of all kills that start in each state of a chain, long after the fresh one. */
final class LongRun {
    private static final double SETTLED = 1e-14;

    /** Counters that go round nearly in step can take billions of sweeps, so a chain that is slow is solved outright. */
    private static final int SWEEPS_BEFORE_SOLVING = 200;

    private static final int MAX_STATES_TO_SOLVE = 1000;

    /** A chance of starting afresh, too small to show. With it every state leads to the first, as solving needs. */
    private static final double RESTART = 1e-150;

    private final int[][] to;
    private final double[][] chances;
    private final LongConsumer spend;

    private LongRun(Moves moves, LongConsumer spend) {
        this.to = moves.to;
        this.chances = moves.chances;
        this.spend = spend;
    }

    /** Nothing may be sought in the moves. */
    static double[] shares(Moves moves, LongConsumer spend) {
        double[] visits = new LongRun(moves, spend).visits();
        double all = Arrays.stream(visits).sum();
        return Arrays.stream(visits).map(some -> some / all).toArray();
    }

    /**
     * Each sweep follows the chance up through the states, and collects what falls back for the next, so a long counter
     * takes no more sweeps than a short one.
     */
    private double[] visits() {
        long steps = 1 + Stream.of(to).mapToLong(row -> 3L + row.length).sum() / Moves.IN_A_STEP;
        double[] entering = new double[to.length];
        entering[0] = 1;
        for (long sweeps = 0; sweeps < SWEEPS_BEFORE_SOLVING || to.length > MAX_STATES_TO_SOLVE; sweeps++) {
            spend.accept(steps);
            double[] visits = entering.clone();
            double[] fallingBack = sweep(visits);
            double change = 0;
            for (int state = 0; state < entering.length; state++) {
                change += Math.abs(fallingBack[state] - entering[state]);
                // Half stays, or counters that go round in step would never settle.
                entering[state] = (entering[state] + fallingBack[state]) / 2;
            }
            if (change < SETTLED * (1 + Math.sqrt(to.length))) {
                return visits;
            }
        }
        return solved();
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

    /** By the elimination of Grassmann, Taksar and Heyman, which never subtracts and so keeps tiny chances. */
    private double[] solved() {
        double[][] move = new double[to.length][to.length];
        for (int state = 0; state < to.length; state++) {
            move[state][0] = RESTART;
            for (int i = 0; i < to[state].length; i++) {
                move[state][to[state][i]] += chances[state][i];
            }
        }
        for (int last = to.length - 1; last > 0; last--) {
            spend.accept(1 + (long) last * last / Moves.IN_A_STEP);
            double leaving = Arrays.stream(move[last], 0, last).sum();
            for (int from = 0; from < last; from++) {
                move[from][last] /= leaving;
                for (int next = 0; move[from][last] > 0 && next < last; next++) {
                    move[from][next] += move[from][last] * move[last][next];
                }
            }
        }
        double[] visits = new double[to.length];
        visits[0] = 1;
        for (int state = 1; state < to.length; state++) {
            for (int from = 0; from < state; from++) {
                visits[state] += visits[from] * move[from][state];
            }
        }
        return visits;
    }
}
