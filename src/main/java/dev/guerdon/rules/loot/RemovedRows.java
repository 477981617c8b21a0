package dev.guerdon.rules.loot;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Puts back a row from a past version, for a stored item that refers to one that has been removed. */
public final class RemovedRows {
    private RemovedRows() {}

    /**
     * Restoring a base also restores its type and its rarity, if those were removed too. The result then describes
     * that base alone, so that a large catalogue is not copied.
     */
    public static LootRules restore(LootRules now, LootRules past, String table, String key) {
        LootRules.Base base = table.equals("items") ? LootRules.row(past.items(), key) : null;
        return new LootRules(
                now.bagSlots(),
                now.lootListCapacity(),
                now.lootListPageRows(),
                now.voteSeconds(),
                now.groundSeconds(),
                now.rollWeights(),
                now.shardsByRoll(),
                now.enchantCostByRoll(),
                now.naming(),
                plus(now.rarities(), past.rarities(), base == null ? null : base.rarity()),
                now.currencies(),
                table.equals("qualities")
                        ? RemovedQuality.restore(now.qualities(), past.qualities(), key)
                        : now.qualities(),
                plus(now.properties(), past.properties(), table.equals("properties") ? key : null),
                plus(now.prefixes(), past.prefixes(), table.equals("prefixes") ? key : null),
                plus(now.stats(), past.stats(), table.equals("stats") ? key : null),
                now.pools(),
                now.materials(),
                plus(now.types(), past.types(), base == null ? null : base.type()),
                base == null ? now.items() : new TreeMap<>(Map.of(key, base)),
                now.tiers(),
                now.tables(),
                now.monsters(),
                now.offers(),
                now.itemOfAlias(),
                now.variableTables());
    }

    private static <T> SortedMap<String, T> plus(
            SortedMap<String, T> table, Map<String, T> past, @Nullable String key) {
        if (key == null) {
            return table;
        }
        SortedMap<String, T> more = new TreeMap<>(table);
        more.putIfAbsent(key, LootRules.row(past, key));
        return more;
    }
}
