package dev.guerdon.live.inventory;

import static dev.guerdon.live.inventory.InventoryViews.delivering;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.api.LootListApi;
import dev.guerdon.contract.model.Claim;
import dev.guerdon.contract.model.Deliveries;
import dev.guerdon.contract.model.ItemStack;
import dev.guerdon.contract.model.ItemsToCreate;
import dev.guerdon.contract.model.LootListPage;
import dev.guerdon.contract.model.MailCollection;
import dev.guerdon.contract.model.MailPage;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.http.Page;
import dev.guerdon.platform.words.AcceptedLanguages;
import dev.guerdon.rules.loot.Appraisal;
import dev.guerdon.rules.loot.LootList;
import dev.guerdon.rules.loot.LootRules;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The loot list and the mail. */
@Blocking
public class LootListResource implements LootListApi {
    private final RealmRoutes routes;

    LootListResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<LootListPage>> getLootList(
            String realm,
            String character,
            Integer page,
            @Nullable String search,
            String sort,
            @Nullable String acceptLanguage) {
        AcceptedLanguages language = new AcceptedLanguages(acceptLanguage);
        Comparator<Appraisal> order = sort.equals("name") ? LootList.byName(language) : LootList.byRarity(language);
        return routes.read(realm, command -> {
            LootRules rules = EarlierLootRules.latest(command);
            Inventory inventory = Inventory.read(command, character);
            List<Stack> held = Winnings.lootList(command, inventory);
            List<LootList.Row<Stack>> rows =
                    LootList.rows(held, Stack::appraisal, Stack::quantity, requireNonNullElse(search, ""), order);
            int perPage = rules.lootListPageRows();
            List<ItemStack> shown = rows.stream()
                    .skip((page - 1L) * perPage)
                    .limit(perPage)
                    .map(row -> new InventoryViews(command, language)
                            .stack(row.first())
                            .quantity(row.quantity()))
                    .toList();
            return new LootListPage(
                            command.ruleset().ref(),
                            shown,
                            page,
                            Math.max(1, (rows.size() + perPage - 1) / perPage),
                            rows.size(),
                            held.stream().mapToLong(Stack::quantity).sum(),
                            rules.lootListCapacity())
                    .usedSlots(HeldItems.usedSlots(command, inventory.lootList()));
        });
    }

    @Override
    public Uni<RestResponse<Deliveries>> depositLoot(
            String realm, String character, ItemsToCreate items, @Nullable String acceptLanguage) {
        return routes.write(
                realm,
                "deposit",
                delivering(
                        acceptLanguage,
                        command -> Winnings.deposit(command, character, InventoryViews.wanted(items, ""))));
    }

    @Override
    public Uni<RestResponse<Deliveries>> claimLoot(
            String realm, String character, Claim claim, @Nullable String acceptLanguage) {
        return routes.write(
                realm,
                "claim",
                delivering(
                        acceptLanguage,
                        command -> Winnings.claim(
                                command, character, claim.getItemId(), claim.getQuantity(), claim.getFreeSlots())));
    }

    @Override
    public Uni<RestResponse<MailPage>> listMail(
            String realm, String character, @Nullable String cursor, Integer limit, @Nullable String acceptLanguage) {
        return routes.read(realm, command -> {
            String after = Page.textAfter(cursor);
            Inventory inventory = Inventory.read(command, character);
            Page<Stack> page = Page.of(Winnings.mail(command, inventory, after, limit + 1), limit, Stack::itemId);
            List<ItemStack> shown = InventoryViews.of(command, acceptLanguage).stacks(page.items());
            return new MailPage(shown, command.holdings().units(inventory.mail())).nextCursor(page.nextCursor());
        });
    }

    @Override
    public Uni<RestResponse<Deliveries>> collectMail(
            String realm, String character, MailCollection wanted, @Nullable String acceptLanguage) {
        Function<Command, List<Delivered>> collect = command ->
                Winnings.collect(command, character, wanted.getItemId(), wanted.getQuantity(), wanted.getFreeSlots());
        return routes.write(realm, "mailCollection", delivering(acceptLanguage, collect));
    }
}
