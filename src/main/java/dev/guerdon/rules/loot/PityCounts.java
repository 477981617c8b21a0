package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Luck;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One character's tries since each counter's last drop. Drawing from a table changes them. */
public final class PityCounts {
    private final Map<String, long[]> misses = new HashMap<>();

    /** A counter that is left out is at 0. */
    public PityCounts(Map<String, Long> counts) {
        counts.forEach((counter, count) -> misses.put(counter, new long[] {count}));
    }

    public static PityCounts fresh() {
        return new PityCounts(Map.of());
    }

    /** Makes one try, and says whether it drops. */
    boolean tryFor(PityRamp ramp, Luck luck) {
        long[] count = misses.computeIfAbsent(ramp.counter(), first -> new long[1]);
        boolean drops = luck.below(ramp.outOf()) < ramp.shareAfter(count[0]);
        count[0] = drops ? 0 : count[0] + 1;
        return drops;
    }

    /** The present counts of these counters, with those at 0. */
    public SortedMap<String, Long> of(Collection<String> counters) {
        SortedMap<String, Long> counts = new TreeMap<>();
        counters.forEach(counter -> counts.put(counter, misses.getOrDefault(counter, new long[1])[0]));
        return counts;
    }
}
