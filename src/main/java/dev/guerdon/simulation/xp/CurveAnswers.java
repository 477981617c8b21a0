package dev.guerdon.simulation.xp;

import dev.guerdon.contract.model.ActionPointCurve;
import dev.guerdon.contract.model.ActionPointCurveComparison;
import dev.guerdon.contract.model.ActionPointRange;
import dev.guerdon.contract.model.CurvePoint;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the answer for an action-point curve, with the compared ruleset's curve if one is asked for. */
final class CurveAnswers {
    private static final int MOST_POINTS = Contract.shape("ActionPoints").maximum();

    private CurveAnswers() {}

    static ActionPointCurve of(Drafts.Pair rulesets, Scenario scenario, @Nullable ActionPointRange given) {
        Ruleset main = rulesets.main();
        Ruleset other = rulesets.other();
        int own = scenario.actor().maxActionPoints(main.xp());
        Range range = given == null
                ? Range.around(own, Math.min(own, 1), MOST_POINTS)
                : GridAnswers.ordered(new Range(given.getFrom(), given.getTo(), 1), "/maxActionPoints");
        ActionPointCurve curve =
                new ActionPointCurve(main.ref(), main.draft(), birth(main, scenario), points(main, scenario, range));
        if (other != null) {
            List<CurvePoint> compared = points(other, scenario, range);
            for (int i = 0; i < compared.size(); i++) {
                CurvePoint point = compared.get(i);
                point.perActionDifference(curve.getPoints().get(i).getPerAction() - point.getPerAction());
                point.perCycleDifference(curve.getPoints().get(i).getPerCycle() - point.getPerCycle());
            }
            curve.comparison(
                    new ActionPointCurveComparison(other.ref(), other.draft(), birth(other, scenario), compared));
        }
        return curve;
    }

    private static int birth(Ruleset ruleset, Scenario scenario) {
        return ruleset.xp().race(scenario.actor().race()).birthActionPoints();
    }

    private static List<CurvePoint> points(Ruleset ruleset, Scenario scenario, Range range) {
        return BoughtActionPoints.curve(ruleset.xp(), scenario, range).stream()
                .map(point -> new CurvePoint(
                                point.maxActionPoints(),
                                point.perAction().amount(),
                                point.perCycle(),
                                point.unroundedPerCycle().shown(),
                                point.perAction().floored(),
                                point.current())
                        .added(point.added()))
                .toList();
    }
}
