package dev.guerdon.simulation.impact;

import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Offer;
import dev.guerdon.rules.loot.odds.ExpectedGoods;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.simulation.AnswerNumbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Compares what offers cost, what they give on average, and their limits. */
final class OfferImpact {
    private OfferImpact() {}

    static List<DraftWarning> assess(
            DropTables tablesBefore, DropTables tablesAfter, LongConsumer spend, ChangeRanking ranking) {
        LootRules before = tablesBefore.rules();
        LootRules after = tablesAfter.rules();
        List<DraftWarning> failures = new ArrayList<>();
        boolean sameTables =
                before.tables().equals(after.tables()) && tablesBefore.lookups().equals(tablesAfter.lookups());
        SortedSet<String> keys = new TreeSet<>(before.offers().keySet());
        keys.addAll(after.offers().keySet());
        for (String key : keys) {
            Offer was = before.offers().get(key);
            Offer is = after.offers().get(key);
            if (was != null && was.equals(is) && (sameTables || was.reward().table() == null)) {
                continue;
            }
            try {
                LootImpact.compare(
                        amounts(key, tablesBefore, after, spend), amounts(key, tablesAfter, after, spend), ranking);
            } catch (Incalculable failure) {
                failures.add(DraftWarning.of(Fault.child("/loot/offers", key), failure));
            }
            ranking.compare(limit(key, was), limit(key, is));
        }
        return failures;
    }

    /** An item that is renamed counts under its key in {@code naming}. */
    private static Map<ImpactMeasure.Of, Double> amounts(
            String key, DropTables tables, LootRules naming, LongConsumer spend) {
        Map<ImpactMeasure.Of, Double> readings = new LinkedHashMap<>();
        Offer offer = tables.rules().offers().get(key);
        if (offer != null) {
            BiConsumer<ImpactMeasure, Offer.Goods> read = (measure, goods) -> ExpectedGoods.of(goods, tables, spend)
                    .forEach((good, amount) -> readings.put(
                            measure.of(
                                    key,
                                    EnumNames.camelCase(good.kind()),
                                    good.kind() == Offer.Kind.ITEM ? naming.currentKey(good.key()) : good.key()),
                            goods.table() == null ? amount : AnswerNumbers.tidy(amount)));
            read.accept(ImpactMeasure.OFFER_COST, offer.cost());
            read.accept(ImpactMeasure.OFFER_REWARD, offer.reward());
        }
        return readings;
    }

    private static Map<ImpactMeasure.Of, Double> limit(String key, @Nullable Offer offer) {
        Offer.Limit limit = offer == null ? null : offer.limit();
        return limit == null
                ? Map.of()
                : Map.of(ImpactMeasure.OFFER_LIMIT.of(key, limit.per()), (double) limit.count());
    }
}
