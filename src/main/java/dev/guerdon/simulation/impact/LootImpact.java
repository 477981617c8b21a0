package dev.guerdon.simulation.impact;

import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.References;
import dev.guerdon.rules.loot.RowKeys;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.WorkAllowance;
import dev.guerdon.simulation.loot.ExactOdds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the exact drop odds of two rulesets, a monster at a time. Monsters that the change cannot reach are skipped. */
final class LootImpact {
    private final Ruleset before;
    private final Ruleset after;
    private final WorkAllowance allowance;
    private final ExactOdds oddsBefore;
    private final ExactOdds oddsAfter;

    /** Summed over one kill of each monster. */
    private final Map<ImpactMeasure.Of, Double> totalsBefore = new LinkedHashMap<>();

    private final Map<ImpactMeasure.Of, Double> totalsAfter = new LinkedHashMap<>();

    LootImpact(Ruleset before, Ruleset after, WorkAllowance allowance) {
        this.before = before;
        this.after = after;
        this.allowance = allowance;
        this.oddsBefore = new ExactOdds(before, allowance);
        this.oddsAfter = new ExactOdds(after, allowance);
    }

    List<DraftWarning> assess(ChangeRanking byMonster, ChangeRanking totals) {
        SortedSet<String> tables =
                RowKeys.differing(before.loot().tables(), after.loot().tables());
        if (!before.dropTables().lookups().equals(after.dropTables().lookups())) {
            tables.addAll(before.loot().variableTables());
        }
        Set<String> reached = reachedMonsters(tables);
        List<DraftWarning> failures = new ArrayList<>();
        for (String monster : reached) {
            try {
                ExactOdds.Expected was = expected(before, oddsBefore, monster);
                ExactOdds.Expected is = expected(after, oddsAfter, monster);
                compare(read(was, monster, totalsBefore), read(is, monster, totalsAfter), byMonster);
            } catch (Incalculable failure) {
                failures.add(DraftWarning.of(Fault.child("/loot/monsters", monster), failure));
            }
        }
        failures.addAll(OfferImpact.assess(
                before.dropTables(), after.dropTables(), ExactOdds.meter(after, allowance), byMonster));
        failures.addAll(compareTotals(reached, totals));

        Stream<DraftWarning> gone = totalsBefore.keySet().stream()
                .filter(what -> what.measure() == ImpactMeasure.ITEM_TOTAL && !totalsAfter.containsKey(what))
                .map(what -> what.subject().get(0))
                .sorted()
                .map(item -> new DraftWarning(
                        DraftWarning.Kind.ITEM_NO_LONGER_DROPS,
                        Fault.child("/loot/items", item),
                        List.of(LootRules.nameOf(before.loot().items(), item))));
        return Stream.of(
                        failures.stream(),
                        gone,
                        tables.stream().flatMap(table -> TenfoldChances.in(table, before.loot(), after.loot())))
                .flatMap(warnings -> warnings)
                .limit(Fault.MAX_LISTED)
                .toList();
    }

    /** Those of the first rules come first, in the order of their keys, and then the new ones. */
    private Set<String> reachedMonsters(Set<String> changedTables) {
        LootRules was = before.loot();
        LootRules is = after.loot();
        Stream<Function<LootRules, Object>> shared = Stream.of(
                LootRules::rollWeights,
                LootRules::rarities,
                LootRules::prefixes,
                LootRules::stats,
                LootRules::pools,
                LootRules::types,
                LootRules::tiers);
        SortedSet<String> reached = RowKeys.differing(was.monsters(), is.monsters());
        if (shared.allMatch(part -> part.apply(was).equals(part.apply(is)))) {
            References references = before.dropTables().references();
            reached.addAll(references.monstersWith(
                    references.tablesLeadingTo(changedTables, RowKeys.differing(was.items(), is.items()), List.of())));
        } else {
            reached.addAll(was.monsters().keySet());
        }
        return reached.stream()
                .sorted(Comparator.comparing(monster -> !was.monsters().containsKey(monster)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** A total that has moved also needs what the other monsters add to it, which is the same on both sides. */
    private List<DraftWarning> compareTotals(Set<String> reached, ChangeRanking ranking) {
        List<DraftWarning> failures = new ArrayList<>();
        Set<ImpactMeasure.Of> moved = Stream.concat(totalsBefore.keySet().stream(), totalsAfter.keySet().stream())
                .filter(what -> !Objects.equals(totalsBefore.get(what), totalsAfter.get(what)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        for (String monster : monstersAddingTo(moved)) {
            try {
                if (!reached.contains(monster)) {
                    eachTotal(oddsBefore.expected(monster), (what, amount) -> {
                        totalsBefore.merge(what, amount, Double::sum);
                        totalsAfter.merge(what, amount, Double::sum);
                    });
                }
            } catch (Incalculable failure) {
                failures.add(DraftWarning.of(Fault.child("/loot/monsters", monster), failure));
            }
        }
        moved.forEach(what -> ranking.add(
                what,
                AnswerNumbers.tidy(totalsBefore.getOrDefault(what, 0.0)),
                AnswerNumbers.tidy(totalsAfter.getOrDefault(what, 0.0)),
                null));
        return failures;
    }

    private Set<String> monstersAddingTo(Set<ImpactMeasure.Of> totals) {
        if (totals.contains(ImpactMeasure.CURRENCY_TOTAL.of(LootRules.GOLD))) {
            return before.loot().monsters().keySet();
        }
        // A key that names both an item and a currency only adds monsters that need not have been read.
        List<String> keys = totals.stream().map(what -> what.subject().get(0)).toList();
        References references = before.dropTables().references();
        return references.monstersWith(references.tablesLeadingTo(List.of(), keys, keys));
    }

    private void eachTotal(ExactOdds.Expected kill, BiConsumer<ImpactMeasure.Of, Double> add) {
        add.accept(ImpactMeasure.CURRENCY_TOTAL.of(LootRules.GOLD), kill.gold());
        kill.currencies().forEach((currency, amount) -> add.accept(ImpactMeasure.CURRENCY_TOTAL.of(currency), amount));
        kill.items()
                .forEach((item, units) ->
                        add.accept(ImpactMeasure.ITEM_TOTAL.of(after.loot().currentKey(item)), units));
    }

    /** If both sides have the monster, what it does not drop on one of them is 0 there. */
    static void compare(
            Map<ImpactMeasure.Of, Double> before, Map<ImpactMeasure.Of, Double> after, ChangeRanking ranking) {
        if (!before.isEmpty() && !after.isEmpty()) {
            after.keySet().forEach(what -> before.putIfAbsent(what, 0.0));
            before.keySet().forEach(what -> after.putIfAbsent(what, 0.0));
        }
        ranking.compare(before, after);
    }

    private static ExactOdds.@Nullable Expected expected(Ruleset side, ExactOdds odds, String monster) {
        return side.loot().monsters().containsKey(monster) ? odds.expected(monster) : null;
    }

    /** An item that is renamed counts under its new key on both sides. */
    private Map<ImpactMeasure.Of, Double> read(
            ExactOdds.@Nullable Expected kill, String monster, Map<ImpactMeasure.Of, Double> totals) {
        Map<ImpactMeasure.Of, Double> readings = new LinkedHashMap<>();
        if (kill != null) {
            eachTotal(kill, (what, amount) -> totals.merge(what, amount, Double::sum));
            readings.put(ImpactMeasure.GOLD.of(monster), kill.gold());
            kill.currencies()
                    .forEach((currency, amount) -> readings.put(ImpactMeasure.CURRENCY.of(monster, currency), amount));
            readings.put(ImpactMeasure.CONTESTED.of(monster), kill.contested());
            kill.rarities().forEach((rarity, units) -> readings.put(ImpactMeasure.RARITY.of(monster, rarity), units));
            kill.items()
                    .forEach((item, units) -> readings.merge(
                            ImpactMeasure.ITEM.of(monster, after.loot().currentKey(item)), units, Double::sum));
            kill.prefixes()
                    .byKey()
                    .forEach((prefix, units) -> readings.put(ImpactMeasure.PREFIX.of(monster, prefix), units));
            kill.stats().byKey().forEach((stat, units) -> readings.put(ImpactMeasure.STAT.of(monster, stat), units));
        }
        // Mean gold has no floating-point error to hide, and rounding would cut its thirteenth digit.
        readings.replaceAll(
                (what, amount) -> what.measure() == ImpactMeasure.GOLD ? amount : AnswerNumbers.tidy(amount));
        return readings;
    }
}
