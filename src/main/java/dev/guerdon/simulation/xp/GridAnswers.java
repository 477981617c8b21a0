package dev.guerdon.simulation.xp;

import dev.guerdon.contract.model.LevelGrid;
import dev.guerdon.contract.model.LevelGridCell;
import dev.guerdon.contract.model.LevelGridComparison;
import dev.guerdon.contract.model.LevelGridRow;
import dev.guerdon.contract.model.LevelRange;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the answer for a level grid, with the compared ruleset's grid if one is asked for. */
final class GridAnswers {
    private static final int MAX_LEVELS = 100;
    private static final int HIGHEST_LEVEL = Contract.shape("Level").maximum();

    private GridAnswers() {}

    static Range range(@Nullable LevelRange given, int ownLevel, String pointer) {
        if (given == null) {
            return Range.around(ownLevel, 1, HIGHEST_LEVEL);
        }
        Range range = ordered(new Range(given.getFrom(), given.getTo(), given.getStep()), pointer);
        if (range.size() > MAX_LEVELS) {
            throw Refusal.invalid(pointer, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("simulation.tooManyLevels", MAX_LEVELS));
        }
        return range;
    }

    static Range ordered(Range range, String pointer) {
        if (range.to() < range.from()) {
            throw Refusal.invalid(
                    pointer + "/to", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("simulation.endsBeforeStart", range.from()));
        }
        return range;
    }

    static LevelGrid of(Drafts.Pair rulesets, Scenario scenario, Range actorLevels, Range targetLevels) {
        Ruleset main = rulesets.main();
        Ruleset other = rulesets.other();
        LevelGrid grid = new LevelGrid(
                main.ref(), main.draft(), rows(LevelGaps.grid(main.xp(), scenario, actorLevels, targetLevels)));
        if (other != null) {
            List<LevelGridRow> compared = rows(LevelGaps.grid(other.xp(), scenario, actorLevels, targetLevels));
            for (int row = 0; row < compared.size(); row++) {
                addDifferences(
                        grid.getRows().get(row).getCells(), compared.get(row).getCells());
            }
            grid.comparison(new LevelGridComparison(other.ref(), other.draft(), compared));
        }
        return grid;
    }

    private static void addDifferences(List<LevelGridCell> main, List<LevelGridCell> compared) {
        for (int column = 0; column < compared.size(); column++) {
            LevelGridCell cell = compared.get(column);
            cell.actorXpDifference(main.get(column).getActorXp() - cell.getActorXp());
            if (cell.getTargetXp() != null) {
                cell.targetXpDifference(main.get(column).getTargetXp() - cell.getTargetXp());
            }
        }
    }

    private static List<LevelGridRow> rows(List<LevelGaps.Row> rows) {
        return rows.stream()
                .map(row -> new LevelGridRow(
                        row.actorLevel(),
                        row.cells().stream().map(GridAnswers::cell).toList()))
                .toList();
    }

    private static LevelGridCell cell(LevelGaps.Cell cell) {
        LevelGridCell shown = new LevelGridCell(cell.actor().xp(), cell.actor().floored(), cell.current())
                .targetLevel(cell.targetLevel());
        return cell.target() == null
                ? shown
                : shown.targetXp(cell.target().xp()).targetFloored(cell.target().floored());
    }
}
