package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Asset;
import dev.guerdon.rules.loot.Appraisal;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;

/** Units of one item, and the rules to read it by. {@code ruleset} is an earlier version if some of those come from one. */
public record Stack(String itemId, long quantity, Item item, String ruleset, LootRules rules) {
    public Appraisal appraisal() {
        return new Appraisal(rules, item);
    }

    public Asset asset() {
        return Asset.item(itemId);
    }

    public Stack times(long units) {
        return new Stack(itemId, units, item, ruleset, rules);
    }
}
