package dev.guerdon.simulation.impact;

import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.WorkAllowance;
import dev.guerdon.simulation.loot.ExactOdds;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Compares the exact drop odds of two rulesets, a monster at a time. */
final class LootImpact {
    private final Set<String> monsters;
    private final ExactOdds odds;
    private final SortedSet<String> dropped = new TreeSet<>();

    private LootImpact(Ruleset ruleset, WorkAllowance allowance) {
        monsters = ruleset.loot().monsters().keySet();
        odds = new ExactOdds(ruleset, allowance);
    }

    static List<DraftWarning> assess(Ruleset before, Ruleset after, WorkAllowance allowance, ChangeRanking ranking) {
        LootImpact was = new LootImpact(before, allowance);
        LootImpact is = new LootImpact(after, allowance);
        Stream.concat(was.monsters.stream(), is.monsters.stream())
                .distinct()
                .forEach(monster -> compare(was.read(monster), is.read(monster), ranking));
        return was.dropped.stream()
                .filter(item -> !is.dropped.contains(item))
                .map(item -> new DraftWarning(
                        DraftWarning.Kind.ITEM_NO_LONGER_DROPS,
                        Fault.child("/loot/items", item),
                        List.of(LootRules.nameOf(before.loot().items(), item))))
                .toList();
    }

    /** If both sides have the monster, what it does not drop on one of them is 0 there. */
    private static void compare(
            Map<ImpactMeasure.Of, Double> before, Map<ImpactMeasure.Of, Double> after, ChangeRanking ranking) {
        if (!before.isEmpty() && !after.isEmpty()) {
            after.keySet().forEach(what -> before.putIfAbsent(what, 0.0));
            before.keySet().forEach(what -> after.putIfAbsent(what, 0.0));
        }
        ranking.compare(before, after);
    }

    private Map<ImpactMeasure.Of, Double> read(String monster) {
        Map<ImpactMeasure.Of, Double> readings = new LinkedHashMap<>();
        if (monsters.contains(monster)) {
            ExactOdds.Expected kill = odds.expected(monster);
            dropped.addAll(kill.items().keySet());
            readings.put(ImpactMeasure.GOLD.of(monster), kill.gold());
            readings.put(ImpactMeasure.CONTESTED.of(monster), kill.contested());
            kill.rarities().forEach((rarity, units) -> readings.put(ImpactMeasure.RARITY.of(monster, rarity), units));
            kill.items().forEach((item, units) -> readings.put(ImpactMeasure.ITEM.of(monster, item), units));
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
