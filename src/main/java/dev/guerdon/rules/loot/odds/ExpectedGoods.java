package dev.guerdon.rules.loot.odds;

import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.Offer;
import dev.guerdon.rules.values.Incalculable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** What a cost or a reward comes to, with what its table gives a character of level 1 on average. */
public final class ExpectedGoods {
    private ExpectedGoods() {}

    /** {@code spend} is told of the work, and may throw. Throws {@link Incalculable} if the table has no exact odds. */
    public static Map<Offer.Good, Double> of(Offer.Goods goods, @Nullable DropTables tables, LongConsumer spend) {
        Map<Offer.Good, Double> amounts = new LinkedHashMap<>();
        goods.fixed().forEach((good, amount) -> amounts.put(good, (double) amount));
        if (goods.table() != null && tables != null) {
            ExpectedDrops drops =
                    new TableOdds(TableTree.of(tables.ofTable(goods.table(), Circumstances.PLAIN), spend)).expected();
            drops.currencies()
                    .forEach((key, amount) ->
                            amounts.merge(new Offer.Good(Offer.Kind.CURRENCY, key), amount, Double::sum));
            drops.units()
                    .forEach((key, units) ->
                            amounts.merge(new Offer.Good(Offer.Kind.ITEM, key), units.all(), Double::sum));
        }
        return amounts;
    }
}
