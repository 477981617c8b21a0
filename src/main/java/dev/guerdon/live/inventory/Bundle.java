package dev.guerdon.live.inventory;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.live.ledger.Asset;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.Offer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Amounts of gold, currencies, points, materials, shards and items that move together: a grant, a price or a drop. The lines are
 * written to the ledger in order.
 */
public record Bundle(List<Line> lines) {
    public static final Bundle EMPTY = new Bundle(List.of());

    public static final String MATERIAL = "material";
    public static final String SHARD = "shard";
    static final String ITEM = "item";

    public record Line(Asset asset, long quantity) {
        /** An item takes room in a bag. Anything else is a balance, which takes none. */
        public boolean isItem() {
            return asset.isEquipment() || asset.kind().equals(ITEM);
        }
    }

    /** The ledger asset for an item id. An id that contains {@link Item#ID_MARK} is a piece of equipment. */
    public static Asset item(String itemId) {
        return new Asset(itemId.indexOf(Item.ID_MARK) < 0 ? ITEM : Asset.EQUIPMENT, itemId);
    }

    public static Bundle of(Asset asset, long quantity) {
        return EMPTY.with(asset, quantity);
    }

    public static Bundle of(List<Stack> stacks) {
        return EMPTY.plus(stacks.stream().map(stack -> new Line(stack.asset(), stack.quantity())));
    }

    /** The amounts that are certain. Equipment is still counted by its base here. */
    public static Bundle of(Offer.Goods goods, int times) {
        return EMPTY.plus(goods.fixed().entrySet().stream()
                .map(row -> new Line(
                        switch (row.getKey().kind()) {
                            case CURRENCY -> Asset.currency(row.getKey().key());
                            case MATERIAL -> new Asset(MATERIAL, row.getKey().key());
                            case ITEM -> item(row.getKey().key());
                        },
                        row.getValue() * times)));
    }

    /** A null quantity adds nothing. The same goes for a null map in the methods below. */
    public Bundle with(Asset asset, @Nullable Long quantity) {
        return quantity == null ? this : plus(Stream.of(new Line(asset, quantity)));
    }

    public Bundle withCurrencies(@Nullable Map<String, Long> amounts) {
        return withEach(amounts, Asset::currency);
    }

    public Bundle withTracks(@Nullable Map<String, Long> amounts) {
        return withEach(amounts, Asset::track);
    }

    public Bundle withMaterials(@Nullable Map<String, Long> counts) {
        return withEach(counts, key -> new Asset(MATERIAL, key));
    }

    public Bundle withShards(@Nullable Map<String, Long> counts) {
        return withEach(counts, key -> new Asset(SHARD, key));
    }

    public Bundle withItems(@Nullable Map<String, Long> quantitiesById) {
        return withEach(quantitiesById, Bundle::item);
    }

    /** What a request may give beside items, in the order that it is written to the ledger. */
    public static Bundle ofBalances(
            @Nullable Long gold,
            @Nullable Map<String, Long> currencies,
            @Nullable Map<String, Long> materials,
            @Nullable Map<String, Long> shards,
            @Nullable Long xp,
            @Nullable Long investmentPoints) {
        return of(Asset.GOLD, requireNonNullElse(gold, 0L))
                .withCurrencies(currencies)
                .withMaterials(materials)
                .withShards(shards)
                .with(Asset.XP, xp)
                .with(Asset.INVESTMENT_POINTS, investmentPoints);
    }

    /** Each asset once, and none with a quantity of 0. */
    public Map<Asset, Long> totals() {
        Map<Asset, Long> totals = new LinkedHashMap<>();
        lines.forEach(line -> totals.merge(line.asset(), line.quantity(), Math::addExact));
        totals.values().removeIf(quantity -> quantity == 0);
        return totals;
    }

    public Bundle plus(Bundle more) {
        return plus(more.lines.stream());
    }

    public Bundle balances() {
        return EMPTY.plus(lines.stream().filter(line -> !line.isItem()));
    }

    public Bundle items() {
        return EMPTY.plus(lines.stream().filter(Line::isItem));
    }

    private Bundle withEach(@Nullable Map<String, Long> counts, Function<String, Asset> assetOf) {
        return counts == null
                ? this
                : plus(counts.entrySet().stream().map(row -> new Line(assetOf.apply(row.getKey()), row.getValue())));
    }

    private Bundle plus(Stream<Line> more) {
        return new Bundle(Stream.concat(lines.stream(), more).toList());
    }
}
