package dev.guerdon.loot.store;

import dev.guerdon.ledger.Asset;
import dev.guerdon.loot.rules.Appraisal;
import dev.guerdon.loot.rules.Item;
import dev.guerdon.ruleset.Ruleset;

/** Units of one item, with the ruleset version that defines it. */
public record Stack(String itemId, long quantity, Item item, Ruleset ruleset) {
    public Appraisal appraisal() {
        return new Appraisal(ruleset.loot(), item);
    }

    Asset asset() {
        return Asset.item(itemId);
    }

    Stack times(long units) {
        return new Stack(itemId, units, item, ruleset);
    }
}
