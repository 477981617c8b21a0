package dev.guerdon.simulation.xp;

import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.xp.Experience;
import dev.guerdon.rules.xp.Gain;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.rules.xp.XpRules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The XP per cycle of one scenario over a range of the actor's maximum action points, if every point is spent on it.
 */
public final class BoughtActionPoints {
    private BoughtActionPoints() {}

    /** {@code added} is how much more a cycle pays than with one point fewer, or null at 0 points. */
    public record Point(
            int maxActionPoints,
            Gain perAction,
            long perCycle,
            @Nullable Long added,
            boolean current) {
        public Fraction unroundedPerCycle() {
            return perAction.unrounded().times(Fraction.of(maxActionPoints));
        }
    }

    public static List<Point> curve(XpRules rules, Scenario scenario, Range range) {
        int current = scenario.actor().maxActionPoints(rules);
        return range.values()
                .mapToObj(points -> {
                    Gain perAction = perAction(rules, scenario, points);
                    long perCycle = Math.multiplyExact(perAction.amount(), points);
                    Long added = points == 0
                            ? null
                            : perCycle
                                    - Math.multiplyExact(
                                            perAction(rules, scenario, points - 1)
                                                    .amount(),
                                            points - 1);
                    return new Point(points, perAction, perCycle, added, points == current);
                })
                .toList();
    }

    private static Gain perAction(XpRules rules, Scenario scenario, int points) {
        return Experience.of(rules, scenario.withMaxActionPoints(points)).actor();
    }
}
