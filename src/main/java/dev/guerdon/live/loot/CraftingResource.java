package dev.guerdon.live.loot;

import dev.guerdon.contract.api.CraftingApi;
import dev.guerdon.contract.model.CraftingResult;
import dev.guerdon.contract.model.Enchantment;
import dev.guerdon.contract.model.ItemsToTake;
import dev.guerdon.contract.model.UpgradeRequest;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Commands;
import dev.guerdon.rules.loot.Enchanting;
import dev.guerdon.views.ItemViews;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Dismantling, enchanting and upgrades. */
@Blocking
public class CraftingResource implements CraftingApi {
    private final Commands commands;

    CraftingResource(Commands commands) {
        this.commands = commands;
    }

    @Override
    public Uni<RestResponse<CraftingResult>> dismantleItem(
            String realm, String character, ItemsToTake items, @Nullable String acceptLanguage) {
        return commands.post(
                realm,
                "dismantling",
                command -> view(
                        command,
                        character,
                        Workshop.dismantle(command, character, items.getItemId(), items.getQuantity()),
                        acceptLanguage));
    }

    @Override
    public Uni<RestResponse<CraftingResult>> enchantItem(
            String realm, String character, Enchantment enchantment, @Nullable String acceptLanguage) {
        Enchanting.Slot slot =
                Enchanting.Slot.valueOf(enchantment.getAttribute().name());
        return commands.post(
                realm,
                "enchantment",
                command -> view(
                        command,
                        character,
                        Workshop.enchant(command, character, enchantment.getItemId(), slot),
                        acceptLanguage));
    }

    @Override
    public Uni<RestResponse<CraftingResult>> setItemUpgrade(
            String realm, String character, UpgradeRequest upgrade, @Nullable String acceptLanguage) {
        return commands.post(
                realm,
                "upgrade",
                command -> view(
                        command,
                        character,
                        Workshop.setUpgrade(command, character, upgrade.getItemId(), upgrade.getUpgrade()),
                        acceptLanguage));
    }

    private static CraftingResult view(
            Command command, String character, Workshop.Done done, @Nullable String acceptLanguage) {
        return new CraftingResult(
                command.ruleset().ref(),
                ItemViews.in(acceptLanguage).stack(done.stack()),
                done.shards(),
                done.materials(),
                InventoryViews.balances(command, character));
    }
}
