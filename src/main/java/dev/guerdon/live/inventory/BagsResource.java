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
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Commands;
import dev.guerdon.views.ItemViews;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The bag, and the game's own grants, consumption and transfers. */
@Blocking
public class BagsResource implements BagsApi {
    private final Commands commands;

    BagsResource(Commands commands) {
        this.commands = commands;
    }

    @Override
    public Uni<RestResponse<BagContent>> getBag(String realm, String character, @Nullable String acceptLanguage) {
        return commands.read(
                realm,
                command -> view(command, character, Bag.of(command, command.character(character).id), acceptLanguage));
    }

    @Override
    public Uni<RestResponse<BagContent>> putBag(
            String realm, String character, BagSettings settings, @Nullable String acceptLanguage) {
        return commands.put(realm, command -> {
            command.lockCharacter(character);
            Bag bag = Bag.of(command, character);
            bag.resize(settings.getSlots());
            return view(command, character, bag, acceptLanguage);
        });
    }

    private static BagContent view(Command command, String character, Bag bag, @Nullable String acceptLanguage) {
        Balances balances = InventoryViews.balances(command, character);
        BagContent view = new BagContent(
                command.ruleset().ref(),
                ItemViews.in(acceptLanguage).stacks(bag.contents()),
                balances.getMaterials(),
                balances.getShards());
        return command.hasExternalBag() ? view : view.slots(bag.slots()).freeSlots((int) bag.freeSlots());
    }

    @Override
    public Uni<RestResponse<Exchange>> grantAssets(
            String realm, String character, Grant grant, @Nullable String acceptLanguage) {
        InventoryViews counted = new InventoryViews(grant.getGold(), grant.getMaterials(), grant.getShards())
                .withPoints(grant.getXp(), grant.getInvestmentPoints());
        List<ItemsToCreate> items = requireNonNullElse(grant.getItems(), List.of());
        List<StoredItems.Wanted> wanted = IntStream.range(0, items.size())
                .mapToObj(i -> ItemViews.wanted(items.get(i), "/items/" + i))
                .toList();
        return commands.post(
                realm,
                "grant",
                command -> view(
                        command,
                        character,
                        grant.getNote(),
                        acceptLanguage,
                        Exchanges.grant(command, character, counted.amounts(), wanted, grant.getFreeSlots())));
    }

    @Override
    public Uni<RestResponse<Exchange>> consumeAssets(
            String realm, String character, Consumption used, @Nullable String acceptLanguage) {
        InventoryViews counted = new InventoryViews(used.getGold(), used.getMaterials(), used.getShards())
                .withPoints(used.getXp(), used.getInvestmentPoints());
        return commands.post(
                realm,
                "consumption",
                command -> view(
                        command,
                        character,
                        used.getNote(),
                        acceptLanguage,
                        Exchanges.consume(command, character, counted.amounts(), byItemId(used.getItems()))));
    }

    @Override
    public Uni<RestResponse<Exchange>> transferAssets(
            String realm, String character, Transfer transfer, @Nullable String acceptLanguage) {
        InventoryViews counted = new InventoryViews(transfer.getGold(), transfer.getMaterials(), transfer.getShards());
        return commands.post(
                realm,
                "transfer",
                command -> view(
                        command,
                        character,
                        transfer.getNote(),
                        acceptLanguage,
                        Exchanges.transfer(
                                command,
                                character,
                                transfer.getTo(),
                                counted.amounts(),
                                byItemId(transfer.getItems()),
                                transfer.getFreeSlots())));
    }

    /** An item named twice is asked for once, for the sum. */
    private static SortedMap<String, Long> byItemId(@Nullable List<ItemsToTake> items) {
        SortedMap<String, Long> quantities = new TreeMap<>();
        requireNonNullElse(items, List.<ItemsToTake>of())
                .forEach(item -> quantities.merge(item.getItemId(), (long) item.getQuantity(), Long::sum));
        return quantities;
    }

    private static Exchange view(
            Command command,
            String character,
            @Nullable String note,
            @Nullable String acceptLanguage,
            List<Stack> moved) {
        command.journal().note(note);
        return new Exchange(
                command.ruleset().ref(),
                ItemViews.in(acceptLanguage).stacks(moved),
                InventoryViews.balances(command, character));
    }
}
