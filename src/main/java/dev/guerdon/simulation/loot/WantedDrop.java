package dev.guerdon.simulation.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Rarity;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A filter for the drops that a request asks about. A null field matches anything. */
record WantedDrop(
        @Nullable String base,
        @Nullable String minRarity,
        @Nullable Roll prefix,
        @Nullable Roll stat) {
    static final WantedDrop ANYTHING = new WantedDrop(null, null, null, null);

    record Roll(@Nullable String key, int minRoll) {}

    /** {@code lowestRank} is this filter's, under the rules that made the drop. */
    boolean matches(Item item, Rarity rarity, int lowestRank) {
        return allows(item.base())
                && rarity.rank() >= lowestRank
                && allows(prefix, item.prefix())
                && allows(stat, item.stat());
    }

    boolean allows(String itemBase) {
        return base == null || base.equals(itemBase);
    }

    /** Under rules that lack the rarity, nothing is wanted. */
    int lowestRank(LootRules rules) {
        if (minRarity == null) {
            return Integer.MIN_VALUE;
        }
        return rules.rarities().containsKey(minRarity) ? rules.rarity(minRarity).rank() : Integer.MAX_VALUE;
    }

    static boolean allows(@Nullable Roll wanted, Item.@Nullable Roll rolled) {
        return wanted == null
                || (rolled != null
                        && rolled.roll() >= wanted.minRoll()
                        && (wanted.key() == null || wanted.key().equals(rolled.key())));
    }

    /** Part of a sample's fingerprint, so it must never change. */
    @Override
    public String toString() {
        String rarity = requireNonNullElse(minRarity, Rarity.COMMON.key());
        boolean builtIn = Rarity.BUILT_IN.stream().anyMatch(known -> known.key().equals(rarity));
        String constant = builtIn ? rarity.replaceAll("[A-Z]", "_$0").toUpperCase(Locale.ROOT) : "\t" + rarity;
        return "Wanted[base=" + base + ", minRarity=" + constant + ", prefix=" + prefix + ", stat=" + stat + "]";
    }
}
