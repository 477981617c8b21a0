package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Dismantling turns an item's prefix and stat into shards. Enchanting spends shards to raise a roll on another item.
 */
public final class Enchanting {
    public enum Slot {
        PREFIX,
        STAT
    }

    public record Salvage(SortedMap<String, Long> shards, SortedMap<String, Long> materials) {}

    public record Step(Item result, String shard, long cost) {}

    private Enchanting() {}

    public static Checked<Salvage> dismantle(Appraisal item, long quantity) {
        Salvage salvage = new Salvage(new TreeMap<>(), new TreeMap<>());
        List<Integer> yields = item.rules().shardsByRoll();
        for (Item.Roll roll : Stream.of(item.item().prefix(), item.item().stat())
                .filter(rolled -> rolled != null && !yields.isEmpty())
                .toList()) {
            // A piece may date from rules with a higher top roll.
            salvage.shards().put(roll.key(), yields.get(Math.min(roll.roll(), yields.size()) - 1) * quantity);
        }
        item.base().salvage().forEach((material, count) -> salvage.materials().put(material, count * quantity));
        salvage.shards().values().removeIf(count -> count == 0);
        salvage.materials().values().removeIf(count -> count == 0);
        return salvage.shards().isEmpty() && salvage.materials().isEmpty()
                ? Checked.refuse("/itemId", Phrase.of("items.nothingToSalvage"))
                : Checked.accept(salvage);
    }

    public static Checked<Step> enchant(Appraisal piece, Slot slot) {
        Item item = piece.item();
        LootRules rules = piece.rules();
        Item.Roll roll = slot == Slot.PREFIX ? item.prefix() : item.stat();
        if (roll == null) {
            return Checked.refuse("/attribute", Phrase.of("items.attributeAbsent"));
        }
        LootRules.Attribute attribute =
                LootRules.row(slot == Slot.PREFIX ? rules.prefixes() : rules.stats(), roll.key());
        if (attribute.ignoresRoll()) {
            return Checked.refuse("/attribute", Phrase.of("items.attributeHasNoRoll", attribute.name()));
        }
        if (roll.roll() >= rules.topRoll()) {
            return Checked.refuse("/attribute", Phrase.of("items.atTopRoll"));
        }
        if (rules.enchantCostByRoll().isEmpty()) {
            return Checked.refuse("/attribute", Phrase.of("items.noEnchanting"));
        }
        Item.Roll raised = new Item.Roll(roll.key(), roll.roll() + 1);
        Item result = slot == Slot.PREFIX ? item.withRolls(raised, item.stat()) : item.withRolls(item.prefix(), raised);
        return Checked.accept(
                new Step(result, roll.key(), rules.enchantCostByRoll().get(roll.roll() - 1)));
    }
}
