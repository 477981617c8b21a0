package dev.guerdon.simulation.xp;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.xp.Action;
import dev.guerdon.rules.xp.Experience;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.rules.xp.XpRules;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * How a character plays, cycle after cycle. Levels belong to the game, so the request gives the XP at which each is
 * reached, in {@code levelUps}.
 */
record Career(
        List<Played> actions,
        double deathsPerCycle,
        int cycles,
        int firstLevel,
        List<Long> levelUps,
        int boughtActionPoints,
        @Nullable String camp,
        @Nullable String plane,
        Boost boost) {
    /**
     * An action and its weight in the mix. If {@code levelGap} is set, the target's level is the character's plus that
     * gap.
     */
    record Played(
            Action action,
            int weight,
            Scenario.@Nullable Target target,
            @Nullable Integer levelGap) {}

    int actionPoints(XpRules rules, String race) {
        return rules.race(race).birthActionPoints() + boughtActionPoints;
    }

    Scenario scenario(Played played, String race, int level) {
        Scenario scenario = new Scenario(
                played.action(), plane, new Scenario.Actor(level, race, camp, null), played.target(), boost, boost);
        return played.levelGap() == null ? scenario : scenario.withTargetLevel(Math.max(1, level + played.levelGap()));
    }

    /** What each thing that happens in a cycle is worth at one level. */
    record Gains(long turn, List<Long> byAction, long death) {}

    Gains gains(XpRules rules, String race, int level) {
        ToLongFunction<Played> gain = played -> Experience.of(
                        rules, scenario(played, race, level).withMaxActionPoints(actionPoints(rules, race)))
                .actor()
                .amount();
        Scenario killed = scenario(
                new Played(Action.ATTACK, 1, new Scenario.Living(level, race, camp, 0, false, true), null),
                race,
                level);
        return new Gains(
                gain.applyAsLong(new Played(Action.TURN, 1, null, null)),
                actions.stream().map(gain::applyAsLong).toList(),
                requireNonNull(Experience.of(rules, killed).target()).amount());
    }
}
