package dev.guerdon.simulation.impact;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.loot.Monster;
import dev.guerdon.rules.loot.Prey;
import dev.guerdon.rules.loot.RowKeys;
import dev.guerdon.rules.loot.odds.ExpectedGoods;
import dev.guerdon.rules.progression.Award;
import dev.guerdon.rules.progression.KillsToLevel;
import dev.guerdon.rules.progression.Track;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the curves, rewards and awards of two rulesets, for a character who is alone and gives no input. */
final class ProgressionImpact {
    private static final int LEVELS_READ = 5;
    private static final int MONSTERS_HUNTED = 100;

    private final Ruleset before;
    private final Ruleset after;
    private final LongConsumer spend;
    private final ChangeRanking ranking;
    private final Map<String, DraftWarning> failures = new LinkedHashMap<>();

    ProgressionImpact(Ruleset before, Ruleset after, LongConsumer spend, ChangeRanking ranking) {
        this.before = before;
        this.after = after;
        this.spend = spend;
        this.ranking = ranking;
    }

    List<DraftWarning> assess() {
        Set<String> changedMonsters = RowKeys.differing(monsters(before), monsters(after));
        Set<String> tracksWithChangedAwards = new HashSet<>();
        for (String key : keysOfBoth(side -> side.progression().awards())) {
            Award award = latest(side -> side.progression().awards(), key);
            boolean changed = differs(Fault.child("/awards", key)) || differs("/lookups");
            if (changed || (award.readsMonster() && !changedMonsters.isEmpty())) {
                Set<String> monsters = changed ? keysOfBoth(ProgressionImpact::monsters) : changedMonsters;
                compare(
                        Fault.child("/progression/awards", key),
                        side -> amounts(side, key, award.track().someLevels(LEVELS_READ), monsters));
                tracksWithChangedAwards.add(award.track().key());
            }
        }
        for (String key : keysOfBoth(side -> side.progression().tracks())) {
            String pointer = Fault.child("/progression/tracks", key);
            boolean changed = differs(Fault.child("/tracks", key));
            if (changed) {
                compare(pointer, side -> totals(side, key));
                compare(pointer, side -> rewards(side, key));
            }
            if (changed || tracksWithChangedAwards.contains(key)) {
                Track track = latest(side -> side.progression().tracks(), key);
                compare(pointer, side -> kills(side, key, track.someLevels(LEVELS_READ)));
            }
        }
        return List.copyOf(failures.values());
    }

    /** A row that the change removes is as it was. */
    private <T> T latest(Function<Ruleset, Map<String, T>> table, String key) {
        return requireNonNull(table.apply(table.apply(after).containsKey(key) ? after : before)
                .get(key));
    }

    private boolean differs(String pointer) {
        return !before.rules()
                .document()
                .at("/progression" + pointer)
                .equals(after.rules().document().at("/progression" + pointer));
    }

    private Set<String> keysOfBoth(Function<Ruleset, Map<String, ?>> table) {
        return Stream.of(before, after)
                .flatMap(side -> table.apply(side).keySet().stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Map<String, Monster> monsters(Ruleset side) {
        return side.rules().loot() == null ? Map.of() : side.loot().monsters();
    }

    private void compare(String pointer, Function<Ruleset, Map<ImpactMeasure.Of, Double>> read) {
        try {
            ranking.compare(read.apply(before), read.apply(after));
        } catch (Incalculable failure) {
            failures.putIfAbsent(pointer, DraftWarning.of(pointer, failure));
        }
    }

    private Map<ImpactMeasure.Of, Double> amounts(
            Ruleset side, String key, List<Integer> levels, Set<String> monsters) {
        Map<ImpactMeasure.Of, Double> readings = new LinkedHashMap<>();
        Award award = side.progression().awards().get(key);
        if (award == null) {
            return readings;
        }
        for (int level : levels) {
            if (!award.readsMonster()) {
                readings.put(ImpactMeasure.AWARD.of(key, Integer.toString(level)), amount(award, level, null));
                continue;
            }
            for (String monster : monsters) {
                Monster row = monsters(side).get(monster);
                spend.accept(50);
                if (row != null && award.canRead(new Prey(monster, row))) {
                    readings.put(
                            ImpactMeasure.AWARD_FOR_MONSTER.of(key, monster, Integer.toString(level)),
                            amount(award, level, new Prey(monster, row)));
                }
            }
        }
        return readings;
    }

    private double amount(Award award, int level, @Nullable Prey monster) {
        return (double) award.amount(Award.Occasion.at(level, 1, monster, Boost.NONE), spend);
    }

    private Map<ImpactMeasure.Of, Double> totals(Ruleset side, String key) {
        Map<ImpactMeasure.Of, Double> readings = new LinkedHashMap<>();
        Track track = side.progression().tracks().get(key);
        if (track != null) {
            spend.accept(20L * track.totals().size());
            IntStream.rangeClosed(track.firstLevel(), track.lastLevel())
                    .forEach(level -> readings.put(
                            ImpactMeasure.LEVEL_TOTAL.of(key, Integer.toString(level)), (double) track.totalAt(level)));
        }
        return readings;
    }

    private Map<ImpactMeasure.Of, Double> rewards(Ruleset side, String key) {
        Map<ImpactMeasure.Of, Double> readings = new LinkedHashMap<>();
        Track track = side.progression().tracks().get(key);
        if (track != null) {
            track.rewards()
                    .forEach((level, reward) -> ExpectedGoods.of(
                                    reward, side.rules().loot(), spend)
                            .forEach((good, amount) -> readings.put(
                                    ImpactMeasure.LEVEL_REWARD.of(
                                            key, level.toString(), EnumNames.camelCase(good.kind()), good.key()),
                                    reward.table() == null ? amount : AnswerNumbers.tidy(amount))));
        }
        return readings;
    }

    /** Both sides hunt the same monsters, spread evenly over those that they both have. */
    private Map<ImpactMeasure.Of, Double> kills(Ruleset side, String key, List<Integer> levels) {
        Map<ImpactMeasure.Of, Double> readings = new LinkedHashMap<>();
        Track track = side.progression().tracks().get(key);
        List<String> common = monsters(after).keySet().stream()
                .filter(monsters(before)::containsKey)
                .toList();
        int count = Math.min(common.size(), MONSTERS_HUNTED);
        List<KillsToLevel.Hunted> mix = IntStream.range(0, count)
                .mapToObj(i -> common.get(i * common.size() / count))
                .map(monster -> new KillsToLevel.Hunted(
                        new Prey(monster, requireNonNull(monsters(side).get(monster))), 1, 0, Integer.MAX_VALUE))
                .toList();
        if (track != null) {
            KillsToLevel.of(side.progression(), track, new KillsToLevel.Hunt(mix, 1, Boost.NONE), spend)
                    .levels()
                    .stream()
                    .filter(reached -> levels.contains(reached.level()))
                    .forEach(reached -> readings.put(
                            ImpactMeasure.KILLS_TO_LEVEL.of(key, Integer.toString(reached.level())),
                            (double) reached.kills()));
        }
        return readings;
    }
}
