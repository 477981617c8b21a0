package dev.guerdon.rules.loot.odds;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one kill does from each state of some counters. States go by their numbers, and 0 is the fresh one. */
final class Moves {
    /** Following a move is a multiplication and an addition, and this many take as long as a step of other work. */
    static final int IN_A_STEP = 16;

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
