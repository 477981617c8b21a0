package dev.guerdon.simulation.xp;

import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.xp.Experience;
import dev.guerdon.rules.xp.Gain;
import dev.guerdon.rules.xp.Outcome;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.rules.xp.XpRules;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The XP of one scenario for every pair of actor level and target level in two ranges. */
public final class LevelGaps {
    private LevelGaps() {}

    public record Row(int actorLevel, List<Cell> cells) {}

    public record Cell(
            @Nullable Integer targetLevel,
            Side actor,
            @Nullable Side target,
            boolean current) {}

    /** A gain without its explanation steps, which would take too much memory in a grid of ten thousand cells. */
    public record Side(long xp, boolean floored) {
        static Side of(Gain gain) {
            return new Side(gain.amount(), gain.floored());
        }
    }

    public static List<Row> grid(XpRules rules, Scenario scenario, Range actorLevels, Range targetLevels) {
        return actorLevels
                .values()
                .mapToObj(level -> {
                    HeavyWork.stopIfAbandoned();
                    Scenario row = scenario.withActorLevel(level);
                    Stream<Scenario> cells = scenario.target() instanceof Scenario.Living
                            ? targetLevels.values().mapToObj(row::withTargetLevel)
                            : Stream.of(row);
                    return new Row(
                            level,
                            cells.map(cell -> cell(rules, cell, cell.equals(scenario)))
                                    .toList());
                })
                .toList();
    }

    private static Cell cell(XpRules rules, Scenario scenario, boolean current) {
        Outcome outcome = Experience.of(rules, scenario);
        return new Cell(
                scenario.target() instanceof Scenario.Living living ? living.level() : null,
                Side.of(outcome.actor()),
                outcome.target() == null ? null : Side.of(outcome.target()),
                current);
    }
}
