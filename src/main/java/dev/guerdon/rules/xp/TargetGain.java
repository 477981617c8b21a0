package dev.guerdon.rules.xp;

import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.xp.Step.Reason;

/**
 * A surviving target's XP: amount + level gap, scaled by {@code targetHitPercent} if an attack hits it. The factors for
 * birth, race, camp and plane do not apply.
 */
final class TargetGain {
    private TargetGain() {}

    static Gain of(XpRules rules, XpRules.Source source, Scenario scenario, Scenario.Living target) {
        return FinalAmount.of(source, source.target(), scenario.targetBoost())
                .orElseGet(() -> withFactors(rules, source, scenario, target));
    }

    private static Gain withFactors(XpRules rules, XpRules.Source source, Scenario scenario, Scenario.Living target) {
        int gap = scenario.actor().level() - target.level();
        Calculation gain = Calculation.from(Reason.AMOUNT, source.target(), source.target())
                .plus(Reason.TARGET_GAP, gap, scenario.actor().level(), target.level(), gap);
        if (target.dodged()) {
            gain.times(Reason.DODGE, Fraction.ONE);
        } else if (scenario.action() == Action.ATTACK) {
            gain.times(Reason.HIT, Fraction.percent(rules.targetHitPercent()), rules.targetHitPercent());
        }
        return gain.roundedAndFloored(scenario.targetBoost(), rules.minimumGain());
    }
}
