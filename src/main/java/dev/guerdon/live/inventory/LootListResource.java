package dev.guerdon.live.inventory;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.api.LootListApi;
import dev.guerdon.contract.model.Claim;
import dev.guerdon.contract.model.Deliveries;
import dev.guerdon.contract.model.ItemStack;
import dev.guerdon.contract.model.ItemsToCreate;
import dev.guerdon.contract.model.LootListPage;
import dev.guerdon.contract.model.MailCollection;
import dev.guerdon.contract.model.MailPage;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Commands;
import dev.guerdon.platform.http.Page;
import dev.guerdon.rules.loot.Appraisal;
import dev.guerdon.rules.loot.LootList;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.views.ItemViews;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.Comparator;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The loot list and the mail. */
@Blocking
public class LootListResource implements LootListApi {
    private final Commands commands;

    LootListResource(Commands commands) {
        this.commands = commands;
    }

    @Override
    public Uni<RestResponse<LootListPage>> getLootList(
            String realm,
            String character,
            Integer page,
            @Nullable String search,
            String sort,
            @Nullable String acceptLanguage) {
        ItemViews views = ItemViews.in(acceptLanguage);
        Comparator<Appraisal> order =
                sort.equals("name") ? LootList.byName(views.language()) : LootList.byRarity(views.language());
        return commands.read(realm, command -> {
            LootRules rules = command.ruleset().loot();
            List<Stack> held = Winnings.lootList(command, character);
            List<LootList.Row<Stack>> rows =
                    LootList.rows(held, Stack::appraisal, Stack::quantity, requireNonNullElse(search, ""), order);
            int perPage = rules.lootListPageRows();
            List<ItemStack> shown = rows.stream()
                    .skip((page - 1L) * perPage)
                    .limit(perPage)
                    .map(row -> views.stack(row.first()).quantity(row.quantity()))
                    .toList();
            return new LootListPage(
                    command.ruleset().ref(),
                    shown,
                    page,
                    Math.max(1, (rows.size() + perPage - 1) / perPage),
                    rows.size(),
                    held.stream().mapToLong(Stack::quantity).sum(),
                    rules.lootListCapacity());
        });
    }

    @Override
    public Uni<RestResponse<Deliveries>> depositLoot(
            String realm, String character, ItemsToCreate items, @Nullable String acceptLanguage) {
        return commands.post(
                realm,
                "deposit",
                command -> ItemViews.in(acceptLanguage)
                        .deliveries(command, Winnings.deposit(command, character, ItemViews.wanted(items, ""))));
    }

    @Override
    public Uni<RestResponse<Deliveries>> claimLoot(
            String realm, String character, Claim claim, @Nullable String acceptLanguage) {
        return commands.post(
                realm,
                "claim",
                command -> ItemViews.in(acceptLanguage)
                        .deliveries(
                                command,
                                List.of(Winnings.claim(command, character, claim.getItemId(), claim.getFreeSlots()))));
    }

    @Override
    public Uni<RestResponse<MailPage>> listMail(
            String realm, String character, @Nullable String cursor, Integer limit, @Nullable String acceptLanguage) {
        return commands.read(realm, command -> {
            Page<Stack> page =
                    Page.of(Winnings.mail(command, character, Page.textAfter(cursor), limit + 1), limit, Stack::itemId);
            return new MailPage(
                            ItemViews.in(acceptLanguage).stacks(page.items()),
                            command.holdings().units(Account.Kind.MAIL.of(character)))
                    .nextCursor(page.nextCursor());
        });
    }

    @Override
    public Uni<RestResponse<Deliveries>> collectMail(
            String realm, String character, MailCollection wanted, @Nullable String acceptLanguage) {
        return commands.post(
                realm,
                "mailCollection",
                command -> ItemViews.in(acceptLanguage)
                        .deliveries(
                                command,
                                List.of(Winnings.collect(
                                        command,
                                        character,
                                        wanted.getItemId(),
                                        wanted.getQuantity(),
                                        wanted.getFreeSlots()))));
    }
}
