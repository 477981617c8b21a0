package dev.guerdon.live.loot;

import dev.guerdon.contract.api.ForgeApi;
import dev.guerdon.contract.model.Deliveries;
import dev.guerdon.contract.model.ForgeCollection;
import dev.guerdon.contract.model.ForgeOrder;
import dev.guerdon.contract.model.ForgeOrderPage;
import dev.guerdon.contract.model.ForgeRequest;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Commands;
import dev.guerdon.platform.http.Page;
import dev.guerdon.views.ItemViews;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The forge. */
@Blocking
public class ForgeResource implements ForgeApi {
    private final Commands commands;

    ForgeResource(Commands commands) {
        this.commands = commands;
    }

    @Override
    public Uni<RestResponse<ForgeOrder>> placeForgeOrder(
            String realm, String character, ForgeRequest request, @Nullable String acceptLanguage) {
        return commands.post(
                realm,
                "forgeOrder",
                command -> view(
                        command,
                        ForgeOrders.place(command, character, request.getItemId(), request.getProperty()),
                        ItemViews.in(acceptLanguage)));
    }

    @Override
    public Uni<RestResponse<ForgeOrderPage>> listForgeOrders(
            String realm, String character, @Nullable String cursor, Integer limit, @Nullable String acceptLanguage) {
        ItemViews views = ItemViews.in(acceptLanguage);
        return commands.read(realm, command -> {
            Page<ForgeOrders.Placed> page = Page.of(
                    ForgeOrders.list(command, character, Page.textAfter(cursor), limit + 1),
                    limit,
                    placed -> placed.order().id);
            return new ForgeOrderPage(page.map(placed -> view(command, placed, views))).nextCursor(page.nextCursor());
        });
    }

    @Override
    public Uni<RestResponse<Deliveries>> collectForgeOrder(
            String realm, String character, String order, ForgeCollection collection, @Nullable String acceptLanguage) {
        return commands.post(
                realm,
                "forgeCollection",
                command -> ItemViews.in(acceptLanguage)
                        .deliveries(
                                command,
                                List.of(ForgeOrders.collect(command, character, order, collection.getFreeSlots()))));
    }

    private static ForgeOrder view(Command command, ForgeOrders.Placed placed, ItemViews views) {
        ForgeOrderEntity order = placed.order();
        return new ForgeOrder(
                order.id,
                order.ruleset,
                order.isReady(command.now()),
                order.readyAt,
                views.stack(placed.result()),
                order.gold,
                order.materialsPaid());
    }
}
