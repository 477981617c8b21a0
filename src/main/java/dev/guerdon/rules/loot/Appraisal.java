package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.LanguageChoice;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An item's name, rarity and bonuses under one version of the loot rules.
 *
 * @param isPiece whether it is a piece of equipment. A stored item stays what it was made as, whatever its type becomes
 */
public record Appraisal(LootRules rules, Item item, boolean isPiece) {
    /** A prefix or a stat as the player sees it. */
    public record Shown(Item.Roll roll, Words name, int value, boolean epic) {}

    /** Appraises an item that these rules have just made. */
    public Appraisal(LootRules rules, Item item) {
        this(rules, item, rules.isEquipment(item.base()));
    }

    public String name(LanguageChoice reader) {
        return ItemName.of(rules, item, reader);
    }

    public Rarity rarity() {
        return Rarity.of(rules, item);
    }

    public String colour() {
        return requireNonNullElse(
                LootRules.row(rules.rarities(), rarity().key()).colour(), "white");
    }

    public boolean contested() {
        return Rarity.isContested(rules, item);
    }

    public LootRules.Base base() {
        return LootRules.row(rules.items(), item.base());
    }

    /** How many units share a slot. */
    public int stack() {
        return isPiece ? 1 : base().stack();
    }

    public LootRules.ItemType type() {
        return rules.typeOf(item.base());
    }

    /** {@link Item#NO_QUALITY} if the game has none. */
    public String qualityKey() {
        String known = item.knownQuality();
        return known != null && !known.equals(Item.NO_QUALITY) ? known : rules.lowestQuality();
    }

    /** The quality's bonus plus the prefix's. The upgrade level (+N) is left for the game to apply. */
    public int damageBonus() {
        int fromPrefix = item.prefix() == null
                ? 0
                : requireNonNullElse(
                        LootRules.row(rules.prefixes(), item.prefix().key()).damage(), 0);
        return fromPrefix + ("damage".equals(qualityAdds()) ? quality().damage() : 0);
    }

    public int absorptionBonus() {
        return "absorption".equals(qualityAdds()) ? quality().absorption() : 0;
    }

    public int requirement() {
        return base().requirement() + (qualityAdds() == null ? 0 : quality().requirement());
    }

    public @Nullable Shown prefix() {
        return shown(rules.prefixes(), item.prefix());
    }

    public @Nullable Shown stat() {
        return shown(rules.stats(), item.stat());
    }

    @Nullable
    String qualityAdds() {
        return isPiece && !rules.qualities().isEmpty() ? type().qualityAdds() : null;
    }

    private LootRules.Quality quality() {
        return LootRules.row(rules.qualities(), qualityKey());
    }

    private static @Nullable Shown shown(Map<String, LootRules.Attribute> table, Item.@Nullable Roll roll) {
        if (roll == null) {
            return null;
        }
        LootRules.Attribute attribute = LootRules.row(table, roll.key());
        return new Shown(
                roll,
                attribute.name(),
                attribute.shownValue(roll.roll()),
                Rarity.reachesThreshold(attribute, roll.roll()));
    }
}
