package dev.guerdon.rules.xp;

import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.xp.Step.Reason;

/** A victim loses XP according to its own level, and a share of its coins goes to the killer. */
final class Death {
    private Death() {}

    static Gain loss(XpRules rules, Scenario.Living victim) {
        long byLevel = Math.multiplyExact(rules.deathLossPerLevel(), victim.level());
        return Calculation.from(Reason.DEATH, -rules.deathLoss(), rules.deathLoss())
                .plus(Reason.DEATH_PER_LEVEL, -byLevel, rules.deathLossPerLevel(), victim.level(), byLevel)
                .asIs();
    }

    static Gain coinsTaken(XpRules rules, Scenario.Living victim) {
        return Calculation.from(Reason.VICTIM_COINS, victim.coins(), victim.coins())
                .times(
                        Reason.COIN_SHARE,
                        Fraction.percent(rules.coinsTakenOnKillPercent()),
                        rules.coinsTakenOnKillPercent())
                .wholeCoins();
    }
}
