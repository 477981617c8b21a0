package dev.guerdon.live.inventory;

import dev.guerdon.contract.api.BagsApi;
import dev.guerdon.contract.model.BagContent;
import dev.guerdon.contract.model.BagSettings;
import dev.guerdon.contract.model.Balances;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.RealmRoutes;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Reads a character's bag, and sets its size. */
@Blocking
public class BagsResource implements BagsApi {
    private final RealmRoutes routes;

    BagsResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<BagContent>> getBag(String realm, String character, @Nullable String acceptLanguage) {
        return routes.read(
                realm,
                command -> view(command, Inventory.read(command, character).bag(), acceptLanguage));
    }

    @Override
    public Uni<RestResponse<BagContent>> putBag(
            String realm, String character, BagSettings settings, @Nullable String acceptLanguage) {
        return routes.write(realm, "bagSettings", command -> {
            Bag bag = Inventory.lock(command, character).bag();
            bag.resize(settings.getSlots());
            return view(command, bag, acceptLanguage);
        });
    }

    private static BagContent view(Command command, Bag bag, @Nullable String acceptLanguage) {
        InventoryViews views = InventoryViews.of(command, acceptLanguage);
        Balances balances = views.balances(bag.character());
        BagContent view = new BagContent(
                command.ruleset().ref(), views.stacks(bag.contents()), balances.getMaterials(), balances.getShards());
        return command.hasExternalBag() ? view : view.slots(bag.slots()).freeSlots((int) bag.freeSlots());
    }
}
