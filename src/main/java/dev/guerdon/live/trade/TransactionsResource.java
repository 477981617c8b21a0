package dev.guerdon.live.trade;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.guerdon.contract.api.TransactionsApi;
import dev.guerdon.contract.model.Balances;
import dev.guerdon.contract.model.LedgerTransaction;
import dev.guerdon.contract.model.OverflowChoice;
import dev.guerdon.contract.model.ReachedLevel;
import dev.guerdon.contract.model.TransactionRequest;
import dev.guerdon.contract.model.TransactionResult;
import dev.guerdon.contract.model.TransactionStep;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Posts and reads transactions. */
@Blocking
public class TransactionsResource implements TransactionsApi {
    private final RealmRoutes routes;
    private final CurrentRequest http;

    TransactionsResource(RealmRoutes routes, CurrentRequest http) {
        this.routes = routes;
        this.http = http;
    }

    @Override
    public Uni<RestResponse<TransactionResult>> postTransaction(
            String realm, TransactionRequest request, @Nullable String acceptLanguage) {
        List<Step> steps = IntStream.range(0, request.getSteps().size())
                .mapToObj(i -> step("/steps/" + i, request.getSteps().get(i)))
                .toList();
        Function<Command, TransactionResult> apply = command -> view(
                command,
                Steps.apply(command, Steps.Terms.plain(command, request.getOverflow() == OverflowChoice.MAIL), steps),
                acceptLanguage);
        String fingerprint = http.fingerprint();
        return Answers.alreadyJson(routes.write(
                realm,
                new Purpose(Transactions.TRANSACTION, request.getReason(), request.getNote()),
                Transactions.needs(realm, request.getId(), steps),
                command -> new RawValue(
                        Transactions.postOnce(command, request.getId(), fingerprint, () -> apply.apply(command)))));
    }

    private static Step step(String pointer, TransactionStep given) {
        Bundle bundle = Bundle.ofBalances(
                        given.getGold(),
                        given.getCurrencies(),
                        given.getMaterials(),
                        given.getShards(),
                        given.getXp(),
                        given.getInvestmentPoints())
                .withTracks(given.getTracks())
                .withItems(StepViews.byItemId(given.getItems()));
        return new Step(
                pointer,
                given.getFrom(),
                given.getTo(),
                bundle,
                StepViews.wanted(given.getCreate(), "/create"),
                given.getTable() == null ? null : new Step.Draws(given.getTable(), 1),
                given.getFreeSlots());
    }

    private static TransactionResult view(Command command, Steps.Done done, @Nullable String acceptLanguage) {
        InventoryViews views = InventoryViews.of(command, acceptLanguage);
        List<ReachedLevel> levels = new LevelUps(views, done.inventories()).settle();
        Map<String, Balances> balances = new TreeMap<>();
        done.inventories()
                .all()
                .forEach(inventory -> balances.put(inventory.character().id, views.balances(inventory.character().id)));
        return new TransactionResult(
                        command.origin().transaction(),
                        command.ruleset().ref(),
                        done.steps().stream()
                                .map(moved -> StepViews.view(views, moved))
                                .toList(),
                        balances)
                .levelsReached(levels)
                .warnings(views.warnings(done.otherHolders()));
    }

    @Override
    public Uni<RestResponse<LedgerTransaction>> getTransaction(String realm, String id) {
        return routes.read(realm, command -> Transactions.get(command, id));
    }
}
