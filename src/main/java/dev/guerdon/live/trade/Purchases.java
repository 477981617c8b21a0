package dev.guerdon.live.trade;

import static java.util.Objects.requireNonNull;

import dev.guerdon.live.inventory.AssetNames;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Inventories;
import dev.guerdon.live.inventory.NewItems;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Offer;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes offers. A purchase is a transaction of two steps: the cost out of the game, and the reward into it. */
final class Purchases {
    private static final String OFFERS = "offers";

    /** {@code itemIds} are the pieces that pay for any equipment in the cost. */
    record Order(
            String offer,
            int times,
            List<String> itemIds,
            @Nullable Bundle maxCost,
            boolean mailsOverflow,
            @Nullable Integer freeSlots) {}

    /** {@code remaining} is null if the offer has no limit. */
    record Bought(Steps.Done done, @Nullable Long remaining) {}

    private Purchases() {}

    static Bought buy(Command command, String buyer, Order order) {
        LootRules rules = command.ruleset().loot();
        Offer offer = offerFor(command, order.offer());
        Inventories inventories = Inventories.lock(command, List.of(buyer));
        Long remaining = PurchaseLog.remaining(command, buyer, Map.of(order.offer(), offer))
                .get(order.offer());
        if (remaining != null && remaining < order.times()) {
            throw new Refusal(
                    ErrorCode.OFFER_LIMIT_REACHED,
                    limitReached(command, buyer, order.offer(), requireNonNull(offer.limit()), remaining));
        }
        Bundle cost = Bundle.of(offer.cost(), order.times());
        if (order.maxCost() != null) {
            requireAtMost(command, cost, order.maxCost());
        }
        if (rules.piecesAmong(offer.reward().items()) * order.times() > NewItems.MAX_PIECES_AT_ONCE) {
            throw Refusal.againstRules(
                    "/times", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("items.tooManyPieces", NewItems.MAX_PIECES_AT_ONCE));
        }
        Step paying = new Step("", buyer, null, withPieces(rules, cost, order.itemIds()), List.of(), null, null);
        Steps.Terms terms = new Steps.Terms(
                command.cause().about(order.offer()),
                Account.Kind.SOURCE.of(OFFERS),
                Steps.TABLES,
                Account.Kind.SINK.of(OFFERS),
                order.mailsOverflow());
        Steps.Done done = Steps.applyLocked(
                command,
                terms,
                inventories,
                List.of(paying, Step.rewarding(buyer, offer.reward(), order.times(), order.freeSlots())));
        PurchaseLog.add(command, buyer, order.offer(), order.times());
        PostedTransaction.record(command);
        return new Bought(done, remaining == null ? null : remaining - order.times());
    }

    private static Phrase limitReached(Command command, String buyer, String offer, Offer.Limit limit, long remaining) {
        Phrase left = remaining == 0
                ? Phrase.of("trade.limitReached", buyer, offer)
                : Phrase.of("trade.limitIsNear", buyer, offer, remaining);
        Instant reset = limit.nextReset(command.now());
        return reset == null ? left : Phrase.of("trade.limitResets", left, reset);
    }

    /** The offers that the caller may see, by key. */
    static Stream<Map.Entry<String, Offer>> visible(Command command, SortedMap<String, Offer> offers) {
        return offers.entrySet().stream()
                .filter(row ->
                        command.caller().player() == null || row.getValue().forPlayers());
    }

    private static Offer offerFor(Command command, String key) {
        SortedMap<String, Offer> offers = command.ruleset().loot().offers();
        Offer offer = offers.get(key);
        if (offer == null) {
            throw Refusal.unknown(
                    "/offer",
                    KeyKind.OFFER,
                    key,
                    visible(command, offers).map(Map.Entry::getKey).toList());
        }
        if (command.caller().player() != null && !offer.forPlayers()) {
            throw command.caller().refusalTo(Phrase.of("access.buyOffer", key));
        }
        return offer;
    }

    private static void requireAtMost(Command command, Bundle cost, Bundle maxCost) {
        Map<Asset, Long> allowed = new HashMap<>();
        maxCost.totals()
                .forEach((asset, amount) -> allowed.merge(StoredItems.current(command, asset), amount, Long::sum));
        cost.totals().forEach((asset, amount) -> {
            long most = allowed.getOrDefault(asset, 0L);
            if (amount > most) {
                throw new Refusal(
                        ErrorCode.PRICE_RISEN,
                        Phrase.of("trade.priceRisen", amount, AssetNames.of(command, asset), most));
            }
        });
    }

    /** Puts the named pieces in place of the cost's equipment. They must be exactly what it asks for. */
    private static Bundle withPieces(LootRules rules, Bundle cost, List<String> itemIds) {
        Map<Boolean, List<Bundle.Line>> isEquipment = cost.lines().stream()
                .collect(Collectors.partitioningBy(
                        line -> line.isItem() && rules.isEquipment(line.asset().key())));
        Map<String, Long> owed = new TreeMap<>();
        isEquipment
                .getOrDefault(true, List.of())
                .forEach(line -> owed.put(line.asset().key(), line.quantity()));
        SortedMap<String, Long> pieces = new TreeMap<>();
        for (int i = 0; i < itemIds.size(); i++) {
            String id = itemIds.get(i);
            int mark = id.indexOf(Item.ID_MARK);
            if (pieces.put(id, 1L) != null) {
                throw Refusal.againstRules("/itemIds/" + i, Fault.Kind.DUPLICATE, Phrase.of("items.alreadyListed"));
            } else if (mark < 0 || owed.merge(rules.currentKey(id.substring(0, mark)), -1L, Long::sum) < 0) {
                throw Refusal.againstRules("/itemIds/" + i, Fault.Kind.NOT_ALLOWED, Phrase.of("trade.pieceNotInCost"));
            }
        }
        owed.forEach((base, missing) -> {
            if (missing > 0) {
                throw Refusal.againstRules(
                        "/itemIds",
                        Fault.Kind.MISSING,
                        Phrase.of("trade.piecesMissing", missing, LootRules.nameOf(rules.items(), base)));
            }
        });
        return new Bundle(isEquipment.getOrDefault(false, List.of())).withItems(pieces);
    }
}
