package dev.guerdon.rules.loot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An item has the highest rarity that applies to it; its upgrade level (+N) never counts. The constants are the six
 * that every ruleset has, at the ranks that they have unless it gives others. Rolls are rated with these.
 */
public record Rarity(String key, int rank) implements Comparable<Rarity> {
    public static final Rarity COMMON = new Rarity("common", 0);
    public static final Rarity MAGIC = new Rarity("magic", 1);
    public static final Rarity RARE_MAGIC = new Rarity("rareMagic", 2);
    public static final Rarity EPIC_MAGIC = new Rarity("epicMagic", 3);
    public static final Rarity UNIQUE = new Rarity("unique", 4);
    public static final Rarity LEGENDARY = new Rarity("legendary", 5);
    public static final List<Rarity> BUILT_IN = List.of(COMMON, MAGIC, RARE_MAGIC, EPIC_MAGIC, UNIQUE, LEGENDARY);

    @Override
    public int compareTo(Rarity other) {
        return rank != other.rank ? Integer.compare(rank, other.rank) : key.compareTo(other.key);
    }

    public Rarity orHigher(Rarity other) {
        return rank >= other.rank ? this : other;
    }

    public static Rarity of(LootRules rules, Item item) {
        return of(rules, item.base(), ofRolls(rules, item));
    }

    /** {@code rolled} is the rarity that the prefix and the stat give. With neither, a base's own rarity stands. */
    public static Rarity of(LootRules rules, String base, Rarity rolled) {
        String own = LootRules.row(rules.items(), base).rarity();
        if (own == null) {
            return rules.rarity(rolled.key);
        }
        return rolled.equals(COMMON) ? rules.rarity(own) : rules.rarity(own).orHigher(rules.rarity(rolled.key));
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
        return rolled.rank >= RARE_MAGIC.rank || base.guaranteed();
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
