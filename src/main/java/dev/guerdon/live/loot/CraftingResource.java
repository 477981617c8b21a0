package dev.guerdon.live.loot;

import dev.guerdon.contract.api.CraftingApi;
import dev.guerdon.contract.model.CraftingOptions;
import dev.guerdon.contract.model.CraftingResult;
import dev.guerdon.contract.model.Enchantment;
import dev.guerdon.contract.model.ItemsToTake;
import dev.guerdon.contract.model.UpgradeRequest;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.rules.loot.Enchanting;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Dismantling, enchanting and upgrades, and what all crafting would cost. */
@Blocking
public class CraftingResource implements CraftingApi {
    private final RealmRoutes routes;

    CraftingResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<CraftingResult>> dismantleItem(
            String realm, String character, ItemsToTake items, @Nullable String acceptLanguage) {
        return craft(
                realm,
                "dismantling",
                character,
                acceptLanguage,
                workshop -> workshop.dismantle(items.getItemId(), items.getQuantity()));
    }

    @Override
    public Uni<RestResponse<CraftingResult>> enchantItem(
            String realm, String character, Enchantment enchantment, @Nullable String acceptLanguage) {
        Enchanting.Slot slot =
                Enchanting.Slot.valueOf(enchantment.getAttribute().name());
        return craft(
                realm,
                "enchantment",
                character,
                acceptLanguage,
                workshop -> workshop.enchant(enchantment.getItemId(), slot));
    }

    @Override
    public Uni<RestResponse<CraftingResult>> setItemUpgrade(
            String realm, String character, UpgradeRequest upgrade, @Nullable String acceptLanguage) {
        return craft(
                realm,
                "upgrade",
                character,
                acceptLanguage,
                workshop -> workshop.setUpgrade(upgrade.getItemId(), upgrade.getUpgrade()));
    }

    @Override
    public Uni<RestResponse<CraftingOptions>> getCraftingOptions(
            String realm, String itemId, @Nullable String acceptLanguage) {
        return routes.read(
                realm,
                command -> new CraftingOptionViews(command, InventoryViews.of(command, acceptLanguage), itemId)
                        .of(Workshop.choices(command, itemId)));
    }

    private Uni<RestResponse<CraftingResult>> craft(
            String realm,
            String cause,
            String character,
            @Nullable String acceptLanguage,
            Function<Workshop, Workshop.Done> work) {
        return routes.write(realm, cause, command -> {
            Workshop workshop = new Workshop(command, character);
            Workshop.Done done = work.apply(workshop);
            InventoryViews views = InventoryViews.of(command, acceptLanguage);
            return new CraftingResult(
                            command.ruleset().ref(),
                            views.stack(done.stack()),
                            done.shards(),
                            done.materials(),
                            views.balances(character))
                    .warnings(views.warnings(workshop.otherHolders()));
        });
    }
}
