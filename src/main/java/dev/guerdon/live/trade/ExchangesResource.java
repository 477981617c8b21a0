package dev.guerdon.live.trade;

import dev.guerdon.contract.api.ExchangesApi;
import dev.guerdon.contract.model.Consumption;
import dev.guerdon.contract.model.Exchange;
import dev.guerdon.contract.model.Grant;
import dev.guerdon.contract.model.OverflowChoice;
import dev.guerdon.contract.model.ReachedLevel;
import dev.guerdon.contract.model.Transfer;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Grants, consumption and transfers. Each is a transaction of one step. */
@Blocking
public class ExchangesResource implements ExchangesApi {
    private final RealmRoutes routes;

    ExchangesResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<Exchange>> grantAssets(
            String realm, String character, Grant grant, @Nullable String acceptLanguage) {
        Bundle balances = Bundle.ofBalances(
                        grant.getGold(),
                        grant.getCurrencies(),
                        grant.getMaterials(),
                        grant.getShards(),
                        grant.getXp(),
                        grant.getInvestmentPoints())
                .withTracks(grant.getTracks());
        Step step = new Step(
                "",
                null,
                character,
                balances,
                StepViews.wanted(grant.getItems(), "/items"),
                null,
                grant.getFreeSlots());
        return apply(
                realm,
                new Purpose(Transactions.GRANT, grant.getReason(), grant.getNote()),
                character,
                step,
                grant.getOverflow() == OverflowChoice.MAIL,
                acceptLanguage);
    }

    @Override
    public Uni<RestResponse<Exchange>> consumeAssets(
            String realm, String character, Consumption used, @Nullable String acceptLanguage) {
        Bundle bundle = Bundle.ofBalances(
                        used.getGold(),
                        used.getCurrencies(),
                        used.getMaterials(),
                        used.getShards(),
                        used.getXp(),
                        used.getInvestmentPoints())
                .withTracks(used.getTracks())
                .withItems(StepViews.byItemId(used.getItems()));
        Step step = new Step("", character, null, bundle, List.of(), null, null);
        return apply(
                realm,
                new Purpose(Transactions.CONSUMPTION, used.getReason(), used.getNote()),
                character,
                step,
                false,
                acceptLanguage);
    }

    @Override
    public Uni<RestResponse<Exchange>> transferAssets(
            String realm, String character, Transfer transfer, @Nullable String acceptLanguage) {
        Bundle bundle = Bundle.ofBalances(
                        transfer.getGold(),
                        transfer.getCurrencies(),
                        transfer.getMaterials(),
                        transfer.getShards(),
                        null,
                        null)
                .withItems(StepViews.byItemId(transfer.getItems()));
        Step step = new Step("", character, transfer.getTo(), bundle, List.of(), null, transfer.getFreeSlots());
        return apply(
                realm,
                new Purpose(Transactions.TRANSFER, transfer.getReason(), transfer.getNote()),
                character,
                step,
                false,
                acceptLanguage);
    }

    private Uni<RestResponse<Exchange>> apply(
            String realm,
            Purpose purpose,
            String character,
            Step step,
            boolean mailsOverflow,
            @Nullable String acceptLanguage) {
        return routes.write(realm, purpose, Steps.needs(List.of(step)), command -> {
            Steps.Done done = Steps.apply(command, Steps.Terms.plain(command, mailsOverflow), List.of(step));
            InventoryViews views = InventoryViews.of(command, acceptLanguage);
            Steps.Moved moved = done.steps().get(0);
            List<ReachedLevel> levels = new LevelUps(views, done.inventories()).settle();
            if (levels != null) {
                // The writer announces a command only if it has no other event.
                command.announce();
            }
            return new Exchange(command.ruleset().ref(), views.stacks(moved.items), views.balances(character))
                    .mailed(moved.mailed.isEmpty() ? null : StepViews.mailed(moved))
                    .levelsReached(levels)
                    .warnings(views.warnings(done.otherHolders()));
        });
    }
}
