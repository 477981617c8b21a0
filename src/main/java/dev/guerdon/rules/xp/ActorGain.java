package dev.guerdon.rules.xp;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.xp.Step.Reason;

/** The actor's XP: (amount + level gap) times the factors for birth, target race, camp and plane. */
final class ActorGain {
    private ActorGain() {}

    static Gain of(XpRules rules, XpRules.Source source, Scenario scenario) {
        if (scenario.action() == Action.TURN) {
            return turn(rules, source, scenario);
        }
        return FinalAmount.of(source, source.actor(), scenario.actorBoost())
                .orElseGet(() -> withFactors(rules, source, scenario));
    }

    /** The bonus is for being on an enemy plane, so it is paid even if a turn's own XP is set to 0. */
    private static Gain turn(XpRules rules, XpRules.Source source, Scenario scenario) {
        Calculation gain = Calculation.from(Reason.TURN, source.actor(), source.actor());
        if (rules.isEnemyPlane(scenario.plane(), scenario.actor().camp())) {
            gain.plus(
                    Reason.ENEMY_PLANE_BONUS,
                    rules.enemyPlaneTurnBonus(),
                    Phrase.row(requireNonNull(scenario.plane())),
                    rules.enemyPlaneTurnBonus());
        }
        return gain.fixed(scenario.actorBoost());
    }

    private static Gain withFactors(XpRules rules, XpRules.Source source, Scenario scenario) {
        Scenario.Actor actor = scenario.actor();
        Calculation gain = Calculation.from(Reason.AMOUNT, source.actor(), source.actor());
        if (scenario.target() instanceof Scenario.Living target) {
            int gap = target.level() - actor.level();
            gain.plus(Reason.ACTOR_GAP, gap, target.level(), actor.level(), gap);
            applyBirth(gain, rules, actor);
            applyTarget(gain, rules, scenario, target);
        } else {
            applyBirth(gain, rules, actor);
        }
        if (rules.isEnemyPlane(scenario.plane(), actor.camp())) {
            gain.times(
                    Reason.ENEMY_PLANE,
                    Fraction.percent(rules.enemyPlanePercent()),
                    Phrase.row(requireNonNull(scenario.plane())),
                    rules.enemyPlanePercent());
        } else {
            gain.times(Reason.OTHER_PLANE, Fraction.ONE);
        }
        return gain.roundedAndFloored(scenario.actorBoost(), rules.minimumGain());
    }

    /**
     * Evens out the action points that races are born with. Spending all its points earns the actor as much as if it
     * had been born with the reference number, so only bought points raise the XP per cycle.
     */
    private static void applyBirth(Calculation gain, XpRules rules, Scenario.Actor actor) {
        int points = actor.maxActionPoints(rules);
        if (points == 0) {
            gain.times(Reason.NO_ACTION_POINTS, Fraction.ONE);
            return;
        }
        int atBirth = rules.race(actor.race()).birthActionPoints();
        int paidBlows = Math.max(1, points + rules.referenceActionPoints() - atBirth);
        gain.times(
                Reason.BIRTH,
                Fraction.of(paidBlows, points),
                atBirth,
                rules.referenceActionPoints(),
                points,
                paidBlows);
    }

    /** Two characters with no camp are never allies. */
    private static void applyTarget(Calculation gain, XpRules rules, Scenario scenario, Scenario.Living target) {
        boolean allies =
                target.camp() != null && target.camp().equals(scenario.actor().camp());
        boolean attack = scenario.action() == Action.ATTACK;
        if (attack) {
            int worth = rules.race(target.race()).xpValuePercent();
            gain.times(Reason.TARGET_RACE, Fraction.percent(worth), Phrase.row(target.race()), worth);
        }
        if (attack == allies) {
            gain.times(
                    attack ? Reason.ATTACK_ON_ALLY : Reason.HEAL_OF_OTHER,
                    Fraction.percent(rules.campDampingPercent()),
                    rules.campDampingPercent());
        } else {
            gain.times(attack ? Reason.ATTACK_ON_OTHER : Reason.HEAL_OF_ALLY, Fraction.ONE);
        }
    }
}
