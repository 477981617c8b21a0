package dev.guerdon.loot.store;

import dev.guerdon.ledger.Asset;
import dev.guerdon.loot.rules.Appraisal;
import dev.guerdon.loot.rules.Item;
import dev.guerdon.loot.rules.LootRules;

/** Units of one item, and the rules to read it by. {@code ruleset} is an earlier version if some of those come from one. */
public record Stack(String itemId, long quantity, Item item, String ruleset, LootRules rules) {
    public Appraisal appraisal() {
        return new Appraisal(rules, item);
    }

    Asset asset() {
        return Asset.item(itemId);
    }

    Stack times(long units) {
        return new Stack(itemId, units, item, ruleset, rules);
    }
}
