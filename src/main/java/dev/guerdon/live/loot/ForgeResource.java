package dev.guerdon.live.loot;

import static dev.guerdon.live.inventory.InventoryViews.delivering;

import dev.guerdon.contract.api.ForgeApi;
import dev.guerdon.contract.model.Deliveries;
import dev.guerdon.contract.model.ForgeCollection;
import dev.guerdon.contract.model.ForgeOrder;
import dev.guerdon.contract.model.ForgeOrderPage;
import dev.guerdon.contract.model.ForgeRequest;
import dev.guerdon.contract.model.WaitSkip;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.http.Page;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The forge. */
@Blocking
public class ForgeResource implements ForgeApi {
    private final RealmRoutes routes;

    ForgeResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<ForgeOrder>> placeForgeOrder(
            String realm, String character, ForgeRequest request, @Nullable String acceptLanguage) {
        return routes.write(realm, "forgeOrder", command -> {
            ForgeOrders.Placed placed =
                    ForgeOrders.place(command, character, request.getItemId(), request.getProperty());
            return view(command, placed, acceptLanguage);
        });
    }

    @Override
    public Uni<RestResponse<ForgeOrderPage>> listForgeOrders(
            String realm, String character, @Nullable String cursor, Integer limit, @Nullable String acceptLanguage) {

        return routes.read(realm, command -> {
            Page<ForgeOrders.Placed> page = Page.of(
                    ForgeOrders.list(command, character, Page.textAfter(cursor), limit + 1),
                    limit,
                    placed -> placed.order().id);
            return new ForgeOrderPage(page.map(placed -> view(command, placed, acceptLanguage)))
                    .nextCursor(page.nextCursor());
        });
    }

    @Override
    public Uni<RestResponse<Deliveries>> collectForgeOrder(
            String realm, String character, String order, ForgeCollection collection, @Nullable String acceptLanguage) {
        return routes.write(
                realm,
                "forgeCollection",
                delivering(
                        acceptLanguage,
                        command -> ForgeOrders.collect(command, character, order, collection.getFreeSlots())));
    }

    @Override
    public Uni<RestResponse<ForgeOrder>> skipForgeWait(
            String realm, String character, String order, WaitSkip skip, @Nullable String acceptLanguage) {
        return routes.write(
                realm,
                "forgeSkip",
                command -> view(
                        command, ForgeOrders.skipWait(command, character, order, skip.getSeconds()), acceptLanguage));
    }

    private static ForgeOrder view(Command command, ForgeOrders.Placed placed, @Nullable String acceptLanguage) {
        ForgeOrderEntity order = placed.order();
        return new ForgeOrder(
                        order.id,
                        order.ruleset,
                        order.isReady(command.now()),
                        order.readyAt,
                        InventoryViews.of(command, acceptLanguage).stack(placed.result()),
                        order.gold,
                        order.materialsPaid())
                .currencies(order.currenciesPaid())
                .warnings(InventoryViews.of(command, acceptLanguage).warnings(placed.otherHolders()));
    }
}
