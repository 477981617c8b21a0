package dev.guerdon.rules.loot.odds;

import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.Offer;
import dev.guerdon.rules.values.Incalculable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.LongConsumer;

/**
 * Finds unlimited offers that, alone or together, leave a player with more of something and less of nothing. A table
 * counts for what it gives on average.
 *
 * <p>It takes one good at a time. Each plan that needs the good is replaced by its combinations with each plan that
 * yields it, in the proportion that cancels it out. A plan that needs nothing and yields something is a loop.
 */
public final class OfferLoops {
    /** Amounts added or looked at. A shop with thousands of lines takes a small part of it. */
    private static final long MAX_WORK = 5_000_000;

    private static final long MAX_STEPS_OF_ODDS = 50_000_000;
    private static final int MAX_PLANS = 50_000;
    private static final int MAX_LOOPS = 100;

    /** A sum this much smaller than its terms is rounding error. */
    private static final double NOISE = 1e-13;

    /** {@code complete} is false if the search stopped at its bound, or a table has no exact odds. */
    public record Found(List<SortedSet<String>> loops, boolean complete) {}

    /** Some offers, each taken some number of times. A class, since two plans with the same amounts are still two. */
    private static final class Plan {
        final SortedSet<String> offers = new TreeSet<>();
        final Map<Offer.Good, Double> net = new HashMap<>();
        boolean replaced;

        void add(Map<Offer.Good, Double> amounts, double times) {
            amounts.forEach((good, amount) -> net.merge(
                    good,
                    amount * times,
                    (one, other) -> Math.abs(one + other) <= NOISE * Math.abs(one) ? 0 : one + other));
            net.values().removeIf(amount -> amount == 0);
        }

        double of(Offer.Good good) {
            return net.getOrDefault(good, 0.0);
        }
    }

    private final Map<Offer.Good, List<Plan>> plansByGood = new LinkedHashMap<>();
    private final Set<SortedSet<String>> loops = new LinkedHashSet<>();
    private long work;
    private int plans;
    private final LongConsumer spendOnOdds = OutOfWork.after(MAX_STEPS_OF_ODDS);
    private boolean skippedAnOffer;

    private OfferLoops() {}

    public static Found in(DropTables tables) {
        OfferLoops search = new OfferLoops();
        tables.rules().offers().forEach((key, offer) -> {
            if (offer.limit() == null && search.mayGoOn()) {
                search.start(key, offer, tables);
            }
        });
        // The rarest goods go first, so that buying and selling one item cancel out before gold combines them with all
        // the rest.
        search.plansByGood.entrySet().stream()
                .sorted(Comparator.comparingInt(good -> good.getValue().size()))
                .toList()
                .forEach(good -> search.cancelOut(good.getKey(), good.getValue()));
        return new Found(
                List.copyOf(search.loops),
                (search.mayGoOn() && !search.skippedAnOffer) || search.loops.size() >= MAX_LOOPS);
    }

    private void start(String key, Offer offer, DropTables tables) {
        Plan plan = new Plan();
        plan.offers.add(key);
        try {
            plan.add(ExpectedGoods.of(offer.reward(), tables, spendOnOdds), 1);
            plan.add(ExpectedGoods.of(offer.cost(), tables, spendOnOdds), -1);
            keep(plan);
        } catch (Incalculable | OutOfWork noAverage) {
            skippedAnOffer = true;
        }
    }

    private boolean mayGoOn() {
        return work < MAX_WORK && plans < MAX_PLANS && loops.size() < MAX_LOOPS;
    }

    private void keep(Plan plan) {
        work += plan.net.size() + plan.offers.size();
        if (plan.net.values().stream().noneMatch(amount -> amount > 0)) {
            return;
        }
        if (plan.net.values().stream().allMatch(amount -> amount > 0)) {
            loops.add(plan.offers);
        } else {
            plans++;
            plan.net
                    .keySet()
                    .forEach(good -> plansByGood
                            .computeIfAbsent(good, first -> new ArrayList<>())
                            .add(plan));
        }
    }

    private void cancelOut(Offer.Good good, List<Plan> involved) {
        List<Plan> needing = involved.stream()
                .filter(plan -> !plan.replaced && plan.of(good) < 0)
                .toList();
        List<Plan> yielding = involved.stream()
                .filter(plan -> !plan.replaced && plan.of(good) > 0)
                .toList();
        for (Plan needs : needing) {
            needs.replaced = true;
            for (int i = 0; i < yielding.size() && mayGoOn(); i++) {
                Plan yields = yielding.get(i);
                Plan both = new Plan();
                both.offers.addAll(needs.offers);
                both.offers.addAll(yields.offers);
                both.add(needs.net, 1);
                both.add(yields.net, -needs.of(good) / yields.of(good));
                both.net.remove(good);
                keep(both);
            }
        }
    }
}
