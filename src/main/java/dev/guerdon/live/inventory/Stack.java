package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Asset;
import dev.guerdon.rules.loot.Appraisal;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;

/**
 * A quantity of one item, with the loot rules that describe it. {@code ruleset} is the version in force, or an earlier
 * version if the item refers to a row that has since been removed.
 */
public record Stack(String itemId, long quantity, Item item, String ruleset, LootRules rules) {
    public Appraisal appraisal() {
        return new Appraisal(rules, item, asset().isEquipment());
    }

    public Asset asset() {
        return Bundle.item(itemId);
    }

    public Bundle bundle() {
        return Bundle.of(asset(), quantity);
    }

    public Stack times(long units) {
        return new Stack(itemId, units, item, ruleset, rules);
    }
}
