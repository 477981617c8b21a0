package dev.guerdon.platform;

import dev.guerdon.rules.values.Luck;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/**
 * The random generator: xoshiro256++, seeded through SplitMix64. Its output must never change, because stored seeds
 * have to replay to the same results.
 */
public final class SeededLuck implements Luck {
    private final XoShiRo256PlusPlus generator;

    /** The same seed with different stream numbers gives independent sequences. */
    public SeededLuck(long seed, long stream) {
        SplitMix64 state = new SplitMix64(seedOfRun(seed, stream));
        generator = new XoShiRo256PlusPlus(state.nextLong(), state.nextLong(), state.nextLong(), state.nextLong());
    }

    /**
     * Derives a seed for one run of a simulation. The run then draws the same numbers however the runs are divided
     * among threads or requests.
     */
    public static long seedOfRun(long seed, long run) {
        return new SplitMix64(seed).nextLong() ^ new SplitMix64(~run).nextLong() * 3;
    }

    /** Uses rejection sampling. It is written out here so that a library upgrade cannot change what a seed gives. */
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
