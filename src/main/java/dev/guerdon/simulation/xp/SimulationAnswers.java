package dev.guerdon.simulation.xp;

import dev.guerdon.contract.model.XpDifferences;
import dev.guerdon.contract.model.XpSimulation;
import dev.guerdon.contract.model.XpSimulationComparison;
import dev.guerdon.rules.xp.Experience;
import dev.guerdon.rules.xp.Outcome;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.views.XpExplanations;

/** Builds the answer for one scenario, with the compared ruleset's result if one is asked for. */
final class SimulationAnswers {
    private SimulationAnswers() {}

    static XpSimulation of(Drafts.Pair rulesets, Scenario scenario, XpExplanations shown) {
        Ruleset main = rulesets.main();
        Outcome outcome = Experience.of(main.xp(), scenario);
        return new XpSimulation(main.ref(), main.draft(), shown.gain(outcome.actor()), outcome.coinsTransferred())
                .target(shown.gain(outcome.target()))
                .coinSteps(shown.steps(outcome.coins()))
                .comparison(rulesets.other() == null ? null : comparison(outcome, rulesets.other(), scenario, shown));
    }

    private static XpSimulationComparison comparison(
            Outcome main, Ruleset other, Scenario scenario, XpExplanations shown) {
        Outcome outcome = Experience.of(other.xp(), scenario);
        XpDifferences differences = new XpDifferences(
                main.actor().amount() - outcome.actor().amount(), main.coinsTransferred() - outcome.coinsTransferred());
        if (main.target() != null && outcome.target() != null) {
            differences.targetXp(main.target().amount() - outcome.target().amount());
        }
        return new XpSimulationComparison(
                        other.ref(),
                        other.draft(),
                        shown.gain(outcome.actor()),
                        outcome.coinsTransferred(),
                        differences)
                .target(shown.gain(outcome.target()))
                .coinSteps(shown.steps(outcome.coins()));
    }
}
