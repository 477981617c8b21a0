package dev.guerdon.live.loot;

import dev.guerdon.contract.model.CraftingOptions;
import dev.guerdon.contract.model.DismantlingOption;
import dev.guerdon.contract.model.EnchantingOption;
import dev.guerdon.contract.model.ForgeOption;
import dev.guerdon.contract.model.ItemAppraisal;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.loot.CraftingChoices;
import dev.guerdon.rules.loot.Enchanting;
import dev.guerdon.rules.loot.Forge;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.EnumNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What can be crafted from one item, as the contract shows it. */
record CraftingOptionViews(Command command, InventoryViews views, String itemId) {
    CraftingOptions of(CraftingChoices choices) {
        List<ForgeOption> forge = new ArrayList<>();
        if (choices.quality() != null) {
            forge.add(forgeOption(choices.quality()));
        }
        choices.properties().forEach((key, work) -> forge.add(forgeOption(work).property(key)));
        List<EnchantingOption> enchantments = choices.enchantments().entrySet().stream()
                .map(slot -> enchantingOption(slot.getKey(), slot.getValue()))
                .toList();
        Enchanting.Salvage salvage = choices.salvage();
        return new CraftingOptions(command.ruleset().ref(), forge, enchantments)
                .dismantling(salvage == null ? null : new DismantlingOption(salvage.shards(), salvage.materials()));
    }

    private ForgeOption forgeOption(Forge.Work work) {
        LootRules.ForgeCost cost = work.cost();
        return new ForgeOption(appraisal(work.result()), cost.gold(), cost.materials(), cost.seconds())
                .currencies(cost.currencies());
    }

    private EnchantingOption enchantingOption(Enchanting.Slot slot, Enchanting.Step step) {
        return new EnchantingOption(
                EnumNames.camelCase(slot), appraisal(step.result()), Map.of(step.shard(), step.cost()));
    }

    private ItemAppraisal appraisal(Item result) {
        return views.stack(StoredItems.of(command, itemId, 1, result)).getItem();
    }
}
