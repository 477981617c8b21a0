package dev.guerdon.simulation.loot;

import dev.guerdon.contract.model.Bin;
import dev.guerdon.contract.model.Estimate;
import dev.guerdon.contract.model.LootSample;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Spoils;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.SumsOfProducts;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Counts the gold and drops of one block of kills (see {@link KillSampler#BLOCK_KILLS}). */
final class DropTally {
    private static final int MAX_GOLD_BINS = 20;

    private final LootRules rules;
    private final long lowestGold;
    private final int lowestWantedRank;
    private final @Nullable WantedDrop wanted;
    private final @Nullable DropTally otherSide;
    private final SumAndSquares gold;
    private final SumAndSquares allItems;
    private final SumAndSquares contested = new SumAndSquares(null);
    private final SumAndSquares wantedItems;
    private final Map<String, SumAndSquares> currencies = new HashMap<>();
    private final Map<String, SumAndSquares> rarities = new HashMap<>();
    private final Map<String, SumAndSquares> items = new HashMap<>();
    private int kill;
    private final Rolls prefixes;
    private final Rolls stats;
    private final long goldSpan;
    private final long[] killsByGold = new long[MAX_GOLD_BINS];
    private long[] killsByDrops = new long[0];
    private final DryStreakCounter dryStreak = new DryStreakCounter();

    /** In a comparison, the main tally is given the other side's. It counts each kill after that one. */
    DropTally(Hunt hunt, @Nullable WantedDrop wanted, @Nullable DropTally otherSide) {
        this.otherSide = otherSide;
        this.gold = new SumAndSquares(otherSide == null ? null : otherSide.gold);
        this.allItems = new SumAndSquares(otherSide == null ? null : otherSide.allItems);
        this.wantedItems = new SumAndSquares(otherSide == null ? null : otherSide.wantedItems);
        this.rules = hunt.encounter.rules();
        this.lowestWantedRank = wanted == null ? 0 : wanted.lowestRank(rules);
        this.wanted = wanted;
        this.prefixes = new Rolls(rules.topRoll());
        this.stats = new Rolls(rules.topRoll());
        Circumstances circumstances = hunt.encounter.circumstances();
        // Each member's share is rounded down by itself.
        int lostToRounding = circumstances.boost().gold().isWhole() ? 0 : circumstances.partySize() - 1;
        this.lowestGold =
                Math.max(0, circumstances.boost().coins(hunt.encounter.monster().minGold()) - lostToRounding);
        this.goldSpan = hunt.mostGold - lowestGold + 1;
    }

    boolean isWanted(Drop drop) {
        return wanted == null ? drop.contested() : wanted.matches(drop.item(), drop.rarity(), lowestWantedRank);
    }

    void count(Spoils spoils, long coins) {
        List<Drop> drops = spoils.drops();
        if (!spoils.currencies().isEmpty()) {
            spoils.currencies()
                    .forEach((currency, amount) ->
                            sumsOf(tally -> tally.currencies, currency).add(kill, amount));
        }
        if (drops.size() >= killsByDrops.length) {
            killsByDrops = Arrays.copyOf(killsByDrops, 2 * drops.size() + 1);
        }
        gold.add(kill, coins);
        killsByGold[(int) ((coins - lowestGold) * MAX_GOLD_BINS / goldSpan)]++;
        killsByDrops[drops.size()]++;
        for (Drop drop : drops) {
            count(drop);
        }
        dryStreak.endKill();
        kill++;
    }

    private void count(Drop drop) {
        allItems.add(kill, drop.quantity());
        sumsOf(tally -> tally.rarities, drop.rarity().key()).add(kill, drop.quantity());
        sumsOf(tally -> tally.items, drop.item().base()).add(kill, drop.quantity());
        prefixes.count(drop.item().prefix());
        stats.count(drop.item().stat());
        if (drop.contested()) {
            contested.add(kill, drop.quantity());
        }
        if (isWanted(drop)) {
            wantedItems.add(kill, drop.quantity());
            dryStreak.relieve();
        }
    }

    private SumAndSquares sumsOf(Function<DropTally, Map<String, SumAndSquares>> table, String key) {
        SumAndSquares sums = table.apply(this).get(key);
        if (sums == null) {
            sums = new SumAndSquares(otherSide == null ? null : otherSide.sumsOf(table, key));
            table.apply(this).put(key, sums);
        }
        return sums;
    }

    /** A sample with only the counts set. The caller adds the ruleset, monster, seed and range. */
    LootSample sample(long kills) {
        Map<String, Estimate> byRarity = RarityTables.of(
                rules, rarity -> sumsOf(tally -> tally.rarities, rarity).estimate(kills));
        return new LootSample()
                .kills(kills)
                .gold(gold.estimate(kills))
                .allItems(allItems.estimate(kills))
                .contested(contested.estimate(kills))
                .wanted(wantedItems.estimate(kills))
                .rarities(AnswerNumbers.each(byRarity, Estimate::getTotal))
                .rarityEstimates(byRarity)
                .currencies(rules.hasOwnCurrencies() ? estimates(currencies, kills) : null)
                .items(estimates(items, kills))
                .prefixes(prefixes.byKey())
                .stats(stats.byKey())
                .prefixRolls(prefixes.byRoll())
                .statRolls(stats.byRoll())
                .goldHistogram(
                        bins(killsByGold, bin -> lowestGold + (bin * goldSpan + MAX_GOLD_BINS - 1) / MAX_GOLD_BINS))
                .dropsHistogram(bins(killsByDrops, drops -> drops))
                .dryStreak(dryStreak.streak());
    }

    private static Map<String, Estimate> estimates(Map<String, SumAndSquares> table, long kills) {
        Map<String, SumAndSquares> dropped = new TreeMap<>(table);
        dropped.values().removeIf(SumAndSquares::isEmpty);
        return AnswerNumbers.each(dropped, sums -> sums.estimate(kills));
    }

    SumsOfProducts<LootFigure> productsWithOtherSide() {
        return new SumsOfProducts<>(LootFigure.table(
                gold.sumOfProducts(),
                AnswerNumbers.each(currencies, SumAndSquares::sumOfProducts),
                allItems.sumOfProducts(),
                wantedItems.sumOfProducts(),
                RarityTables.of(
                        rules, rarity -> sumsOf(tally -> tally.rarities, rarity).sumOfProducts()),
                AnswerNumbers.each(items, SumAndSquares::sumOfProducts)));
    }

    private static List<Bin> bins(long[] counts, LongUnaryOperator startOf) {
        return IntStream.range(0, counts.length)
                .filter(bin -> counts[bin] > 0)
                .mapToObj(bin -> new Bin(startOf.applyAsLong(bin), startOf.applyAsLong(bin + 1L) - 1, counts[bin]))
                .toList();
    }

    private static final class Rolls {
        private final Map<String, long[]> byKey = new HashMap<>();
        private final long[] byRoll;

        Rolls(int topRoll) {
            byRoll = new long[topRoll + 1];
        }

        void count(Item.@Nullable Roll roll) {
            if (roll != null) {
                long[] count = byKey.get(roll.key());
                if (count == null) {
                    count = new long[1];
                    byKey.put(roll.key(), count);
                }
                count[0]++;
                byRoll[roll.roll()]++;
            }
        }

        Map<String, Long> byKey() {
            return AnswerNumbers.each(new TreeMap<>(byKey), count -> count[0]);
        }

        Map<String, Long> byRoll() {
            Map<String, Long> rows = new TreeMap<>();
            IntStream.range(0, byRoll.length)
                    .filter(roll -> byRoll[roll] > 0)
                    .forEach(roll -> rows.put(Integer.toString(roll), byRoll[roll]));
            return rows;
        }
    }
}
