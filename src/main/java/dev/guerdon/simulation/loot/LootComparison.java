package dev.guerdon.simulation.loot;

import dev.guerdon.contract.model.DifferenceInterval;
import dev.guerdon.contract.model.Estimate;
import dev.guerdon.contract.model.LootDifferences;
import dev.guerdon.contract.model.LootIntervals;
import dev.guerdon.contract.model.LootSample;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.DifferenceIntervals;
import dev.guerdon.simulation.SumsOfProducts;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The same range of kills under two sets of rules. {@code exact} has the calculated differences that are known. */
record LootComparison(
        LootSample main, LootSample other, SumsOfProducts<LootFigure> products, Map<LootFigure, Double> exact) {

    /** Reads an answer that has a comparison. */
    static LootComparison in(LootSample part) {
        LootSample other = part.getComparison();
        LootIntervals given = other.getDifferenceIntervals();
        if (given == null) {
            return new LootComparison(part, other, SumsOfProducts.unknown(), Map.of());
        }
        Map<LootFigure, DifferenceInterval> intervals = LootFigure.table(
                given.getGold(),
                given.getCurrencies(),
                given.getAllItems(),
                given.getWanted(),
                given.getRarities(),
                given.getItems());
        Map<LootFigure, Double> exact = new HashMap<>();
        intervals.forEach((figure, interval) -> {
            if (interval.getExact() != null) {
                exact.put(figure, interval.getExact());
            }
        });
        return new LootComparison(part, other, SumsOfProducts.in(intervals), exact);
    }

    /** The next range of kills must start where this one ends. */
    LootComparison join(LootComparison next) {
        Map<LootFigure, Double> known = new HashMap<>(next.exact);
        known.putAll(exact);
        return new LootComparison(
                LootSamples.join(main, next.main),
                LootSamples.join(other, next.other),
                products.plus(next.products),
                known);
    }

    /** Adds the differences between the sides' exact odds. An item that neither side can drop is in no sample. */
    LootComparison withExact(LootDifferences odds) {
        return new LootComparison(
                main,
                other,
                products,
                LootFigure.table(
                        odds.getGold(),
                        odds.getCurrencies(),
                        odds.getAllItems(),
                        odds.getWanted(),
                        odds.getRarities(),
                        odds.getItems()));
    }

    LootSample answer() {
        LootDifferences differences = perKill(main).minus(perKill(other));
        Map<String, DifferenceInterval> items = new TreeMap<>();
        for (String base : differences.getItems().keySet()) {
            items.put(base, interval(LootFigure.item(base), side -> row(side.getItems(), base)));
        }
        LootIntervals intervals = new LootIntervals(
                interval(LootFigure.GOLD, LootSample::getGold),
                interval(LootFigure.ALL_ITEMS, LootSample::getAllItems),
                interval(LootFigure.WANTED, LootSample::getWanted),
                RarityTables.ofBoth(
                        main.getRarityEstimates(),
                        other.getRarityEstimates(),
                        rarity -> interval(LootFigure.rarity(rarity), side -> row(side.getRarityEstimates(), rarity))),
                items);
        Currencies.orEmpty(differences.getCurrencies())
                .keySet()
                .forEach(key -> intervals.putCurrenciesItem(
                        key,
                        interval(
                                LootFigure.currency(key), side -> row(Currencies.orEmpty(side.getCurrencies()), key))));
        return main.comparison(other.differences(differences).differenceIntervals(intervals));
    }

    private DifferenceInterval interval(LootFigure figure, Function<LootSample, Estimate> read) {
        return DifferenceIntervals.withExact(
                DifferenceIntervals.ofMeans(read.apply(main), read.apply(other), main.getKills(), products.of(figure)),
                exact.get(figure));
    }

    private static Estimate row(Map<String, Estimate> table, String key) {
        return table.getOrDefault(key, LootSamples.NOTHING);
    }

    private static AverageKill perKill(LootSample sample) {
        return new AverageKill(
                sample.getGold().getMean(),
                Currencies.each(sample.getCurrencies(), Estimate::getMean),
                sample.getAllItems().getMean(),
                sample.getWanted().getMean(),
                AnswerNumbers.each(sample.getRarityEstimates(), Estimate::getMean),
                AnswerNumbers.each(sample.getItems(), Estimate::getMean));
    }
}
