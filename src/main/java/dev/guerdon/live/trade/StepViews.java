package dev.guerdon.live.trade;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.ItemsToCreate;
import dev.guerdon.contract.model.ItemsToTake;
import dev.guerdon.contract.model.MailedItem;
import dev.guerdon.contract.model.TransactionStepResult;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.inventory.NewItems;
import dev.guerdon.live.ledger.Asset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Steps from requests, and what they moved as the contract shows it. */
final class StepViews {
    private StepViews() {}

    static List<NewItems.Wanted> wanted(@Nullable List<ItemsToCreate> given, String pointer) {
        List<ItemsToCreate> items = requireNonNullElse(given, List.of());
        return IntStream.range(0, items.size())
                .mapToObj(i -> InventoryViews.wanted(items.get(i), pointer + "/" + i))
                .toList();
    }

    /** Sums the quantities of an item that is listed twice, and sorts them by id. */
    static SortedMap<String, Long> byItemId(@Nullable List<ItemsToTake> items) {
        SortedMap<String, Long> quantities = new TreeMap<>();
        requireNonNullElse(items, List.<ItemsToTake>of())
                .forEach(item -> quantities.merge(item.getItemId(), (long) item.getQuantity(), Long::sum));
        return quantities;
    }

    static TransactionStepResult view(InventoryViews views, Steps.Moved moved) {
        Map<Asset, Long> totals = moved.balances.totals();
        Step.Draws draws = moved.step.draws();
        return new TransactionStepResult(views.stacks(moved.items), mailed(moved))
                .from(moved.step.from())
                .to(moved.step.to())
                .gold(totals.get(Asset.GOLD))
                .xp(totals.get(Asset.XP))
                .investmentPoints(totals.get(Asset.INVESTMENT_POINTS))
                .currencies(ofKind(totals, Asset.CURRENCY))
                .materials(ofKind(totals, Bundle.MATERIAL))
                .shards(ofKind(totals, Bundle.SHARD))
                .tracks(ofKind(totals, Asset.TRACK))
                .level(moved.level)
                .pity(moved.pity)
                .table(draws == null ? null : draws.table())
                .seed(Objects.toString(moved.seed, null));
    }

    static List<MailedItem> mailed(Steps.Moved moved) {
        return moved.mailed.stream()
                .map(excess -> new MailedItem(excess.itemId(), excess.units()))
                .toList();
    }

    private static @Nullable Map<String, Long> ofKind(Map<Asset, Long> totals, String kind) {
        Map<String, Long> amounts = new TreeMap<>();
        totals.forEach((asset, amount) -> {
            if (asset.kind().equals(kind)) {
                amounts.put(asset.key(), amount);
            }
        });
        return amounts.isEmpty() ? null : amounts;
    }
}
