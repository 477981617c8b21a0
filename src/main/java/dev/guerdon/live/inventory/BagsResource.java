package dev.guerdon.live.inventory;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.api.BagsApi;
import dev.guerdon.contract.model.BagContent;
import dev.guerdon.contract.model.BagSettings;
import dev.guerdon.contract.model.Balances;
import dev.guerdon.contract.model.Consumption;
import dev.guerdon.contract.model.Exchange;
import dev.guerdon.contract.model.Grant;
import dev.guerdon.contract.model.ItemsToCreate;
import dev.guerdon.contract.model.ItemsToTake;
import dev.guerdon.contract.model.Transfer;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.RealmRoutes;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Routes for a character's bag, and for the grants, consumption and transfers that the game asks for. */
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

    @Override
    public Uni<RestResponse<Exchange>> grantAssets(
            String realm, String character, Grant grant, @Nullable String acceptLanguage) {
        Bundle balances = Bundle.EMPTY
                .with(Asset.GOLD, grant.getGold())
                .withCurrencies(grant.getCurrencies())
                .withMaterials(grant.getMaterials())
                .withShards(grant.getShards())
                .with(Asset.XP, grant.getXp())
                .with(Asset.INVESTMENT_POINTS, grant.getInvestmentPoints());
        List<ItemsToCreate> items = requireNonNullElse(grant.getItems(), List.of());
        List<NewItems.Wanted> wanted = IntStream.range(0, items.size())
                .mapToObj(i -> InventoryViews.wanted(items.get(i), "/items/" + i))
                .toList();
        return routes.write(realm, "grant", grant.getNote(), command -> {
            Exchanges.Moved moved = Exchanges.grant(command, character, balances, wanted, grant.getFreeSlots());
            return view(command, character, moved, acceptLanguage);
        });
    }

    @Override
    public Uni<RestResponse<Exchange>> consumeAssets(
            String realm, String character, Consumption used, @Nullable String acceptLanguage) {
        Bundle bundle = Bundle.EMPTY
                .with(Asset.GOLD, used.getGold())
                .withCurrencies(used.getCurrencies())
                .withMaterials(used.getMaterials())
                .withShards(used.getShards())
                .with(Asset.XP, used.getXp())
                .with(Asset.INVESTMENT_POINTS, used.getInvestmentPoints())
                .withItems(byItemId(used.getItems()));
        return routes.write(realm, "consumption", used.getNote(), command -> {
            Exchanges.Moved moved = Exchanges.consume(command, character, bundle);
            return view(command, character, moved, acceptLanguage);
        });
    }

    @Override
    public Uni<RestResponse<Exchange>> transferAssets(
            String realm, String character, Transfer transfer, @Nullable String acceptLanguage) {
        Bundle bundle = Bundle.EMPTY
                .with(Asset.GOLD, transfer.getGold())
                .withCurrencies(transfer.getCurrencies())
                .withMaterials(transfer.getMaterials())
                .withShards(transfer.getShards())
                .withItems(byItemId(transfer.getItems()));
        return routes.write(realm, "transfer", transfer.getNote(), command -> {
            Exchanges.Moved moved =
                    Exchanges.transfer(command, character, transfer.getTo(), bundle, transfer.getFreeSlots());
            return view(command, character, moved, acceptLanguage);
        });
    }

    /**
     * Sums the quantities of an item that is listed twice. Sorted by id, the order in which equipment must be locked.
     */
    private static SortedMap<String, Long> byItemId(@Nullable List<ItemsToTake> items) {
        SortedMap<String, Long> quantities = new TreeMap<>();
        requireNonNullElse(items, List.<ItemsToTake>of())
                .forEach(item -> quantities.merge(item.getItemId(), (long) item.getQuantity(), Long::sum));
        return quantities;
    }

    private static Exchange view(
            Command command, String character, Exchanges.Moved moved, @Nullable String acceptLanguage) {
        InventoryViews views = InventoryViews.of(command, acceptLanguage);
        return new Exchange(command.ruleset().ref(), views.stacks(moved.items()), views.balances(character))
                .warnings(views.warnings(moved.otherHolders()));
    }
}
