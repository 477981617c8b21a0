package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Validates an item that a caller describes, and returns it in canonical form. */
public final class ItemCheck {
    private final LootRules rules;
    private final boolean isEquipment;
    private final List<Fault> faults = new ArrayList<>();

    private ItemCheck(LootRules rules, boolean isEquipment) {
        this.rules = rules;
        this.isEquipment = isEquipment;
    }

    public static Checked<Item> of(LootRules rules, Item given) {
        Item described = given.withBase(rules.currentKey(given.base()));
        if (!rules.items().containsKey(described.base())) {
            return new Checked.Refused<>(List.of(Fault.unknown(
                    "/base", KeyKind.ITEM, described.base(), rules.items().keySet())));
        }
        ItemCheck check = new ItemCheck(rules, rules.isEquipment(described.base()));
        Item item = check.item(described, rules.typeOf(described.base()));
        return check.faults.isEmpty() ? Checked.accept(item) : new Checked.Refused<>(check.faults);
    }

    private Item item(Item described, LootRules.ItemType type) {
        String quality = described.quality() == null ? null : quality(described.quality(), type);
        if (described.property() != null && !type.forgeable().contains(described.property())) {
            faults.add(Fault.unknown("/property", KeyKind.PROPERTY_FOR_TYPE, described.property(), type.forgeable()));
        } else if (described.property() != null && (!isEquipment || !Forge.isOfTopQuality(rules, quality))) {
            refuse("/property", Phrase.of("items.onlyOnTopQuality"));
        }
        if (described.upgrade() > 0 && !isEquipment) {
            refuse("/upgrade", Phrase.of("items.onlyForEquipment"));
        }
        return new Item(
                described.base(),
                quality,
                described.property(),
                roll(KeyKind.PREFIX, described.prefix(), rules.prefixes()),
                roll(KeyKind.STAT, described.stat(), rules.stats()),
                described.upgrade());
    }

    /**
     * Finds a quality by its key, a name or an alias. Returns null for the lowest quality, as {@link Item} requires.
     */
    private @Nullable String quality(String given, LootRules.ItemType type) {
        List<String> byRank = rules.qualitiesByRank();
        String key = byRank.contains(given)
                ? given
                : byRank.stream()
                        .filter(known -> isCalled(known, SearchText.fold(given)))
                        .findFirst()
                        .orElse(null);
        if (key == null) {
            faults.add(Fault.unknown("/quality", KeyKind.QUALITY, given, byRank));
        } else if (key.equals(byRank.get(0))) {
            return null;
        } else if (type.qualityAdds() == null || !isEquipment) {
            refuse("/quality", Phrase.of("items.onlyForForgeable"));
        }
        return key;
    }

    private boolean isCalled(String key, String folded) {
        LootRules.Quality quality = LootRules.row(rules.qualities(), key);
        return Stream.concat(
                        Stream.concat(Stream.of(key), quality.name().everyForm()),
                        requireNonNullElse(quality.aliases(), List.<String>of()).stream())
                .anyMatch(word -> SearchText.fold(word).equals(folded));
    }

    private Item.@Nullable Roll roll(KeyKind kind, Item.@Nullable Roll given, Map<String, LootRules.Attribute> table) {
        if (given == null) {
            return null;
        }
        String at = "/" + EnumNames.camelCase(kind);
        LootRules.Attribute attribute = table.get(given.key());
        if (!isEquipment) {
            refuse(at, Phrase.of("items.onlyForEquipment"));
        } else if (attribute == null) {
            faults.add(Fault.unknown(at + "/key", kind, given.key(), table.keySet()));
        } else if (given.roll() > rules.topRoll()) {
            faults.add(new Fault(at + "/roll", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("fields.atMost", rules.topRoll())));
        } else if (attribute.ignoresRoll()) {
            return new Item.Roll(given.key(), 1);
        }
        return given;
    }

    private void refuse(String pointer, Phrase detail) {
        faults.add(new Fault(pointer, Fault.Kind.NOT_ALLOWED, detail));
    }
}
