package dev.guerdon.live.loot;

import static dev.guerdon.live.inventory.InventoryViews.delivering;

import dev.guerdon.contract.api.GroundApi;
import dev.guerdon.contract.model.AutoPickupSettings;
import dev.guerdon.contract.model.AutoPickupState;
import dev.guerdon.contract.model.Deliveries;
import dev.guerdon.contract.model.GroundItem;
import dev.guerdon.contract.model.GroundPage;
import dev.guerdon.contract.model.Pickup;
import dev.guerdon.live.inventory.Bag;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.http.Page;
import dev.guerdon.rules.loot.AutoPickup;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Routes for ground items and auto-pickup settings. */
@Blocking
public class GroundResource implements GroundApi {
    private final RealmRoutes routes;

    GroundResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<GroundPage>> listGroundItems(
            String realm, @Nullable String cursor, Integer limit, @Nullable String acceptLanguage) {
        return routes.read(realm, command -> {
            InventoryViews views = InventoryViews.of(command, acceptLanguage);
            Page<Ground.Lying> page =
                    Page.of(Ground.list(command, Page.textAfter(cursor), limit + 1), limit, lying -> lying.place().id);
            return new GroundPage(page.map(lying -> new GroundItem(
                                    lying.place().id, lying.place().expiresAt, views.stack(lying.stack()))
                            .onlyFor(lying.stack().appraisal().base().tradeable() ? null : lying.place().fellFor)))
                    .nextCursor(page.nextCursor());
        });
    }

    @Override
    public Uni<RestResponse<Deliveries>> pickUpGroundItem(
            String realm, String id, Pickup pickup, @Nullable String acceptLanguage) {
        Function<Command, List<Delivered>> pickUp = command ->
                Ground.pickUp(command, id, pickup.getCharacter(), pickup.getQuantity(), pickup.getFreeSlots());
        return routes.write(realm, "pickup", delivering(acceptLanguage, pickUp));
    }

    @Override
    public Uni<RestResponse<AutoPickupState>> putAutoPickup(
            String realm, String character, AutoPickupSettings settings) {
        return routes.write(realm, "bagSettings", command -> {
            Bag bag = Inventory.lock(command, character).bag();
            bag.setAutoPickup(
                    new AutoPickup(settings.getEnabled(), settings.getCategories(), settings.getKeepFreeSlots()));
            return view(command, bag.autoPickup());
        });
    }

    @Override
    public Uni<RestResponse<AutoPickupState>> getAutoPickup(String realm, String character) {
        return routes.read(
                realm,
                command ->
                        view(command, Inventory.read(command, character).bag().autoPickup()));
    }

    private static AutoPickupState view(Command command, AutoPickup pickup) {
        List<String> categories = command.ruleset().loot().pickupCategories().stream()
                .filter(pickup::wants)
                .toList();
        return new AutoPickupState(pickup.enabled(), categories, pickup.keepFreeSlots());
    }
}
