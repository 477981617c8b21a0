package dev.guerdon.live.trade;

import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.NewItems;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.Offer;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One part of a transaction. With no {@code from} it brings things into the game, and with no {@code to} it takes them out.
 *
 * @param pointer its place in the request, which is empty if it is the whole request
 * @param bundle balances, and items from the bag of {@code from}
 * @param freeSlots those of {@code to}, where the game keeps the bags
 */
record Step(
        String pointer,
        @Nullable String from,
        @Nullable String to,
        Bundle bundle,
        List<NewItems.Wanted> create,
        @Nullable Draws draws,
        @Nullable Integer freeSlots) {
    record Draws(String table, int times) {}

    /** Brings an offer's reward, or a level's, into the game. */
    static Step rewarding(String character, Offer.Goods reward, int times, @Nullable Integer freeSlots) {
        Bundle fixed = Bundle.of(reward, times);
        List<NewItems.Wanted> items = fixed.items().lines().stream()
                .map(line -> new NewItems.Wanted(Item.plain(line.asset().key()), Math.toIntExact(line.quantity()), ""))
                .toList();
        return new Step(
                "",
                null,
                character,
                fixed.balances(),
                items,
                reward.table() == null ? null : new Draws(reward.table(), times),
                freeSlots);
    }

    Stream<String> characters() {
        return Stream.of(from, to).filter(Objects::nonNull);
    }

    boolean hasItems() {
        return draws != null || !create.isEmpty() || !bundle.items().lines().isEmpty();
    }

    /** What is wrong with it whatever the rules and the realm. */
    List<Fault> faults() {
        List<Fault> faults = new ArrayList<>();
        BiConsumer<String, Phrase> forbid =
                (field, why) -> faults.add(new Fault(pointer + field, Fault.Kind.NOT_ALLOWED, why));
        if (from == null && to == null) {
            faults.add(new Fault(pointer, Fault.Kind.MISSING, Phrase.of("trade.fromOrTo")));
        } else if (from == null && !bundle.items().lines().isEmpty()) {
            forbid.accept("/items", Phrase.of("trade.itemsNeedFrom"));
        }
        if (from != null && from.equals(to)) {
            forbid.accept("/to", Phrase.of("items.sameCharacter"));
        }
        if (from != null && !create.isEmpty()) {
            forbid.accept("/create", Phrase.of("trade.onlyWithoutFrom"));
        }
        if (from != null && draws != null) {
            forbid.accept("/table", Phrase.of("trade.onlyWithoutFrom"));
        }
        for (Asset points : List.of(Asset.XP, Asset.INVESTMENT_POINTS)) {
            if (from != null && to != null && bundle.totals().containsKey(points)) {
                forbid.accept("/" + points.kind(), Phrase.of("trade.pointsStay"));
            }
        }
        for (Asset asset : bundle.totals().keySet()) {
            if (from != null && to != null && asset.kind().equals(Asset.TRACK)) {
                forbid.accept(Fault.child("/tracks", asset.key()), Phrase.of("trade.pointsStay"));
            }
        }
        return faults;
    }
}
