package dev.guerdon.rules.loot;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that one kill gives, before it is shared. {@code currencies} is sorted, and has neither gold nor amounts of 0. */
public record Spoils(long gold, Map<String, Long> currencies, List<Drop> drops) {
    /** With the amounts that the game has fixed in place of the rolled ones. */
    public Spoils withFixed(@Nullable Long fixedGold, Map<String, Long> fixedCurrencies) {
        SortedMap<String, Long> amounts = new TreeMap<>(currencies);
        amounts.putAll(fixedCurrencies);
        amounts.values().removeIf(amount -> amount == 0);
        return new Spoils(fixedGold != null ? fixedGold : gold, amounts, drops);
    }
}
