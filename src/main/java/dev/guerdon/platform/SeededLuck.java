package dev.guerdon.platform;

import dev.guerdon.rules.values.Luck;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/** xoshiro256++, its state filled by SplitMix64. Recorded seeds replay through it, so it can never change. */
public final class SeededLuck implements Luck {
    private final XoShiRo256PlusPlus generator;

    /** Streams of one seed are independent of each other. */
    public SeededLuck(long seed, long stream) {
        SplitMix64 state = new SplitMix64(seedOfRun(seed, stream));
        generator = new XoShiRo256PlusPlus(state.nextLong(), state.nextLong(), state.nextLong(), state.nextLong());
    }

    /** A seed of its own for each run of a simulation, so that neither threads nor ranges change what it draws. */
    public static long seedOfRun(long seed, long run) {
        return new SplitMix64(seed).nextLong() ^ new SplitMix64(~run).nextLong() * 3;
    }

    /** By rejection, and spelled out here so that no library's upgrade can change a replay. */
    @Override
    public long below(long bound) {
        while (true) {
            long bits = generator.nextLong() >>> 1;
            long value = bits % bound;
            if (bits - value + (bound - 1) >= 0) {
                return value;
            }
        }
    }
}
