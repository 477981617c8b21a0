package dev.guerdon.rules.loot.odds;

import dev.guerdon.rules.values.Amounts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;

/** Follows a character from fresh counters through kill after kill with no sought drop. */
final class Drought {
    /** Keeps floating-point error from adding a kill when a confidence level is met exactly. */
    private static final double ROUNDING_SLACK = 1e-9;

    private static final double SETTLED = 1e-14;

    /** The chance of each state of one chain, given that every kill so far has missed. */
    private static final class Whereabouts {
        private final Moves moves;
        private double[] now;
        private double[] next;
        private int lowest;
        private int highest;
        private boolean isSettled;
        private double chance;

        Whereabouts(Moves moves) {
            this.moves = moves;
            now = new double[moves.states()];
            next = new double[moves.states()];
            now[0] = 1;
        }

        /** Only the states from {@code lowest} to {@code highest} have any chance, and often that is a single one. */
        double kill(LongConsumer spend) {
            if (isSettled) {
                return chance;
            }
            int from = lowest;
            int until = highest;
            long followed = 0;
            double missed = 0;
            chance = 0;
            lowest = now.length;
            highest = 0;
            for (int state = from; state <= until; state++) {
                int[] to = moves.to[state];
                chance += now[state] * moves.found[state];
                for (int i = 0; now[state] > 0 && i < to.length; i++) {
                    double moved = now[state] * moves.chances[state][i];
                    next[to[i]] += moved;
                    missed += moved;
                    lowest = Math.min(lowest, to[i]);
                    highest = Math.max(highest, to[i]);
                }
                followed += 1 + to.length;
            }
            spend.accept(1 + followed / Moves.IN_A_STEP);
            chance = SteadyChances.capped(missed == 0, chance);
            isSettled = missed == 0 || advance(missed, from, until) < SETTLED;
            return chance;
        }

        /** Returns how much the chances have changed. */
        private double advance(double missed, int from, int until) {
            double change = 0;
            for (int state = lowest; state <= highest; state++) {
                next[state] /= missed;
                change += Math.abs(next[state] - now[state]);
            }
            Arrays.fill(now, from, until + 1, 0);
            double[] empty = now;
            now = next;
            next = empty;
            return change;
        }
    }

    private final List<Whereabouts> chains;
    private final LongConsumer spend;

    Drought(List<Moves> chains, LongConsumer spend) {
        this.chains = chains.stream().map(Whereabouts::new).toList();
        this.spend = spend;
    }

    /** The chance that the next kill ends it. */
    double nextKill() {
        double any = 0;
        for (Whereabouts chain : chains) {
            any = SteadyChances.either(any, chain.kill(spend));
        }
        return any;
    }

    /** For each confidence, in ascending order, the kills that end it with that chance. Those out of reach are left out. */
    List<Long> killsFor(List<Double> confidences) {
        List<Long> needed = new ArrayList<>();
        double logOfLasting = 0;
        double chance = 0;
        long kills = 0;
        for (double confidence : confidences) {
            double goal = StrictMath.log1p(-confidence);
            while (logOfLasting > goal + ROUNDING_SLACK * chance && (kills == 0 || !isSettled())) {
                chance = nextKill();
                logOfLasting += StrictMath.log1p(-chance);
                kills++;
            }
            double more = logOfLasting > goal + ROUNDING_SLACK * chance ? steadyKills(goal - logOfLasting, chance) : 0;
            if (kills + more <= Amounts.MAX) {
                needed.add(kills + (long) more);
            }
        }
        return needed;
    }

    /** From then on, every kill has the same chance. */
    private boolean isSettled() {
        return chains.stream().allMatch(chain -> chain.isSettled);
    }

    /** As {@link #killsFor}, when every kill has the same chance. It is taken to the twelve digits that answers show. */
    static List<Long> steadyKillsFor(List<Double> confidences, double chance) {
        double shown = new BigDecimal(chance).round(new MathContext(12)).doubleValue();
        return confidences.stream()
                .map(confidence -> steadyKills(StrictMath.log1p(-confidence), shown))
                .filter(kills -> kills <= Amounts.MAX)
                .map(Double::longValue)
                .toList();
    }

    private static double steadyKills(double logOfLasting, double chance) {
        return chance == 0
                ? Double.POSITIVE_INFINITY
                : Math.max(1, Math.ceil(logOfLasting / StrictMath.log1p(-chance) - ROUNDING_SLACK));
    }
}
