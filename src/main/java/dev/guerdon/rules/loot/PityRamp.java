package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.Fraction;
import java.util.List;

/**
 * The chance of an entry with pity on each try. {@code base} and {@code add} are parts of {@code outOf}.
 *
 * @param certainOn the first try that cannot miss
 */
public record PityRamp(String counter, long base, long add, long outOf, long from, long certainOn) {
    static PityRamp of(String counter, Pity pity, Fraction chance) {
        long[] parts = WholeShares.of(
                List.of(chance, pity.add() == null ? Fraction.ZERO : pity.add().exact(), Fraction.ONE));
        long from = requireNonNullElse(pity.from(), 1);
        long lacking = parts[2] - parts[0];
        long byAdding = lacking == 0 ? 1 : parts[1] == 0 ? Long.MAX_VALUE : from + (lacking - 1) / parts[1];
        return new PityRamp(
                counter,
                parts[0],
                parts[1],
                parts[2],
                from,
                pity.certainAt() == null ? byAdding : Math.min(byAdding, pity.certainAt()));
    }

    /** The chance of the next try, as a part of {@code outOf}. */
    public long shareAfter(long misses) {
        return misses + 1 >= certainOn ? outOf : base + add * Math.max(0, misses + 2 - from);
    }
}
