package dev.guerdon.live.trade;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.api.OffersApi;
import dev.guerdon.contract.model.CharacterOffer;
import dev.guerdon.contract.model.CostCeiling;
import dev.guerdon.contract.model.OfferAmounts;
import dev.guerdon.contract.model.OfferLimit;
import dev.guerdon.contract.model.OfferPage;
import dev.guerdon.contract.model.OverflowChoice;
import dev.guerdon.contract.model.Purchase;
import dev.guerdon.contract.model.PurchaseRequest;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.http.Page;
import dev.guerdon.platform.words.AcceptedLanguages;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.Offer;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Lists offers, and takes them. */
@Blocking
public class OffersResource implements OffersApi {
    private final RealmRoutes routes;

    OffersResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<OfferPage>> listOffers(
            String realm, String character, @Nullable String cursor, Integer limit, @Nullable String acceptLanguage) {
        String after = Page.textAfter(cursor);
        AcceptedLanguages reader = new AcceptedLanguages(acceptLanguage);
        return routes.read(realm, command -> {
            command.character(character);
            DropTables loot = command.ruleset().rules().loot();
            Stream<Map.Entry<String, Offer>> offers = loot == null
                    ? Stream.empty()
                    : Purchases.visible(command, loot.rules().offers());
            Page<Map.Entry<String, Offer>> page = Page.of(
                    offers.filter(row -> row.getKey().compareTo(after) > 0)
                            .limit(limit + 1L)
                            .toList(),
                    limit,
                    Map.Entry::getKey);
            Map<String, Long> remaining = PurchaseLog.remaining(
                    command,
                    character,
                    page.items().stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
            return new OfferPage(
                            command.ruleset().ref(),
                            page.map(row -> view(row.getKey(), row.getValue(), reader, command.now())
                                    .remaining(remaining.get(row.getKey()))))
                    .nextCursor(page.nextCursor());
        });
    }

    private static CharacterOffer view(String key, Offer offer, AcceptedLanguages reader, Instant now) {
        CharacterOffer view = new CharacterOffer(
                key,
                offer.name() == null ? key : offer.name().of(reader),
                view(offer.cost()),
                view(offer.reward()),
                offer.forPlayers());
        Offer.Limit limit = offer.limit();
        return limit == null
                ? view
                : view.limit(new OfferLimit((long) limit.count(), limit.per())).resetsAt(limit.nextReset(now));
    }

    /** What the offer leaves out is left out here too, so that a cost can be sent back as a {@code maxCost}. */
    private static OfferAmounts view(Offer.Goods goods) {
        return new OfferAmounts()
                .gold(goods.gold() == 0 ? null : goods.gold())
                .currencies(goods.currencies().isEmpty() ? null : goods.currencies())
                .materials(goods.materials().isEmpty() ? null : goods.materials())
                .items(goods.items().isEmpty() ? null : goods.items())
                .table(goods.table());
    }

    @Override
    public Uni<RestResponse<Purchase>> purchaseOffer(
            String realm, String character, PurchaseRequest request, @Nullable String acceptLanguage) {
        CostCeiling most = request.getMaxCost();
        Purchases.Order order = new Purchases.Order(
                request.getOffer(),
                request.getTimes(),
                requireNonNullElse(request.getItemIds(), List.of()),
                most == null
                        ? null
                        : Bundle.ofBalances(most.getGold(), most.getCurrencies(), most.getMaterials(), null, null, null)
                                .withItems(most.getItems()),
                request.getOverflow() == OverflowChoice.MAIL,
                request.getFreeSlots());
        return routes.write(
                realm, new Purpose(Transactions.PURCHASE, request.getReason(), request.getNote()), command -> {
                    Purchases.Bought bought = Purchases.buy(command, character, order);
                    InventoryViews views = InventoryViews.of(command, acceptLanguage);
                    List<Steps.Moved> steps = bought.done().steps();
                    return new Purchase(
                                    command.origin().transaction(),
                                    command.ruleset().ref(),
                                    order.offer(),
                                    order.times(),
                                    StepViews.view(views, steps.get(0)),
                                    StepViews.view(views, steps.get(1)),
                                    views.balances(character))
                            .remaining(bought.remaining())
                            .warnings(views.warnings(bought.done().otherHolders()));
                });
    }
}
