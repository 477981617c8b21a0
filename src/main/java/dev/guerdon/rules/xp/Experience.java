package dev.guerdon.rules.xp;

import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.xp.Step.Reason;

/** The rules of experience, in the order that they apply. */
public final class Experience {
    private Experience() {}

    /** The scenario must have passed {@link ScenarioCheck}. */
    public static Outcome of(XpRules rules, Scenario scenario) {
        XpRules.Source source = rules.source(scenario.action());
        if (source == null) {
            Gain nothing = Calculation.from(Reason.NO_SOURCE, 0).asIs();
            return new Outcome(nothing, scenario.target() == null ? null : nothing, null);
        }
        if (scenario.target() instanceof Scenario.Inert object) {
            return onObject(rules, object, scenario.actorBoost());
        }
        Gain actor = ActorGain.of(rules, source, scenario);
        if (!(scenario.target() instanceof Scenario.Living target)) {
            return new Outcome(actor, null, null);
        }
        return target.dies()
                ? new Outcome(actor, Death.loss(rules, target), Death.coinsTaken(rules, target))
                : new Outcome(actor, TargetGain.of(rules, source, scenario, target), null);
    }

    /** Acting on an object pays a fixed amount whatever the action's own XP, even if that is set to 0. */
    private static Outcome onObject(XpRules rules, Scenario.Inert object, Boost boost) {
        Calculation actor = Calculation.from(Reason.OBJECT, rules.objectGain(), rules.objectGain());
        if (object.destroyed()) {
            actor.plus(Reason.OBJECT_DESTRUCTION, rules.objectDestructionGain(), rules.objectDestructionGain());
        }
        return new Outcome(
                actor.fixed(boost), Calculation.from(Reason.INERT_TARGET, 0).asIs(), null);
    }
}
