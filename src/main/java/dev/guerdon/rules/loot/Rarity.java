package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.EnumNames;
import org.jspecify.annotations.Nullable;

/** Lowest first. An item has the highest rarity that applies to it; its upgrade level (+N) never counts. */
public enum Rarity {
    COMMON,
    MAGIC,
    RARE_MAGIC,
    EPIC_MAGIC,
    UNIQUE,
    LEGENDARY;

    private final String key = EnumNames.camelCase(this);

    public String key() {
        return key;
    }

    public Rarity orHigher(Rarity other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public static Rarity of(LootRules rules, Item item) {
        return of(rules, item.base(), ofRolls(rules, item));
    }

    /** {@code rolled} is the rarity that the prefix and the stat give. A base's own rarity overrides it. */
    public static Rarity of(LootRules rules, String base, Rarity rolled) {
        return of(LootRules.row(rules.items(), base), rolled);
    }

    static Rarity of(LootRules.Base base, Rarity rolled) {
        return base.rarity() == null ? rolled : base.rarity().equals(LEGENDARY.key) ? LEGENDARY : UNIQUE;
    }

    /**
     * A contested item is valuable enough to be awarded to one character, by vote or in turn, instead of falling to the
     * ground.
     */
    public static boolean isContested(LootRules rules, Item item) {
        return isContested(rules, item.base(), ofRolls(rules, item));
    }

    public static boolean isContested(LootRules rules, String base, Rarity rolled) {
        return isContested(LootRules.row(rules.items(), base), rolled);
    }

    static boolean isContested(LootRules.Base base, Rarity rolled) {
        return rolled.compareTo(RARE_MAGIC) >= 0 || base.guaranteed();
    }

    /** The prefix and the stat are rated separately, and the higher rarity counts. Their values never add up. */
    private static Rarity ofRolls(LootRules rules, Item item) {
        return ofRoll(rules, EquipmentRolls.Slot.PREFIX, item.prefix())
                .orHigher(ofRoll(rules, EquipmentRolls.Slot.STAT, item.stat()));
    }

    private static Rarity ofRoll(LootRules rules, EquipmentRolls.Slot slot, Item.@Nullable Roll roll) {
        return roll == null ? COMMON : ofRoll(LootRules.row(slot.table(rules), roll.key()), slot, roll.roll());
    }

    static Rarity ofRoll(LootRules.Attribute attribute, EquipmentRolls.Slot slot, int roll) {
        if (reachesThreshold(attribute, roll)) {
            return EPIC_MAGIC;
        }
        return slot == EquipmentRolls.Slot.PREFIX && attribute.strong() ? RARE_MAGIC : MAGIC;
    }

    static boolean reachesThreshold(LootRules.Attribute attribute, int roll) {
        return attribute.threshold() != null && attribute.shownValue(roll) >= attribute.threshold();
    }
}
