package dev.guerdon.loot.rules;

import dev.guerdon.platform.values.Names;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lowest first. An item shows the highest that applies, and its +N never counts. */
public enum Rarity {
    COMMON,
    MAGIC,
    RARE_MAGIC,
    EPIC_MAGIC,
    UNIQUE,
    LEGENDARY;

    private final String key = Names.camelCase(this);

    public String key() {
        return key;
    }

    public static Rarity of(LootRules rules, Item item) {
        String inCatalogue = LootRules.row(rules.items(), item.base()).rarity();
        if (inCatalogue != null) {
            return inCatalogue.equals(LEGENDARY.key) ? LEGENDARY : UNIQUE;
        }
        if (isEpic(rules, item)) {
            return EPIC_MAGIC;
        }
        if (hasStrongPrefix(rules, item)) {
            return RARE_MAGIC;
        }
        return item.prefix() != null || item.stat() != null ? MAGIC : COMMON;
    }

    /** Worth drawing for: it goes to a person, and not to the ground. */
    public static boolean isContested(LootRules rules, Item item) {
        return isEpic(rules, item)
                || hasStrongPrefix(rules, item)
                || LootRules.row(rules.items(), item.base()).guaranteed();
    }

    /** One attribute must reach its own threshold. Two never add up. */
    private static boolean isEpic(LootRules rules, Item item) {
        return reachesThreshold(rules.prefixes(), item.prefix()) || reachesThreshold(rules.stats(), item.stat());
    }

    static boolean reachesThreshold(Map<String, LootRules.Attribute> table, Item.@Nullable Roll roll) {
        if (roll == null) {
            return false;
        }
        LootRules.Attribute attribute = LootRules.row(table, roll.key());
        return attribute.threshold() != null && attribute.shownValue(roll.roll()) >= attribute.threshold();
    }

    private static boolean hasStrongPrefix(LootRules rules, Item item) {
        return item.prefix() != null
                && LootRules.row(rules.prefixes(), item.prefix().key()).strong();
    }
}
