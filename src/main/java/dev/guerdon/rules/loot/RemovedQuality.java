package dev.guerdon.rules.loot;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Puts a removed quality back among today's, for a piece that still has it. The others may have been renumbered since,
 * so its old rank alone could make the forge lower the piece, or take it for one of the highest quality.
 */
final class RemovedQuality {
    private RemovedQuality() {}

    /**
     * It stays above the qualities that were below it and, where that allows, below those that were above it. All ranks
     * are doubled, to leave room between any two.
     */
    static SortedMap<String, LootRules.Quality> restore(
            SortedMap<String, LootRules.Quality> current, Map<String, LootRules.Quality> past, String key) {
        if (current.containsKey(key)) {
            return current;
        }
        LootRules.Quality removed = LootRules.row(past, key);
        SortedMap<String, LootRules.Quality> all = new TreeMap<>();
        int atLeast = Integer.MIN_VALUE;
        int atMost = Integer.MAX_VALUE;
        for (Map.Entry<String, LootRules.Quality> row : current.entrySet()) {
            int rank = 2 * row.getValue().rank();
            all.put(row.getKey(), row.getValue().withRank(rank));
            LootRules.Quality before = past.get(row.getKey());
            if (before != null && before.rank() < removed.rank()) {
                atLeast = Math.max(atLeast, rank + 1);
            } else if (before != null) {
                atMost = Math.min(atMost, rank - 1);
            }
        }
        all.put(key, removed.withRank(Math.max(atLeast, Math.min(atMost, 2 * removed.rank()))));
        return all;
    }
}
