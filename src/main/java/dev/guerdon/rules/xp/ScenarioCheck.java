package dev.guerdon.rules.xp;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what makes a scenario impossible, such as a heal that kills. It runs before any other XP rule. */
public final class ScenarioCheck {
    private ScenarioCheck() {}

    public static List<Fault> faults(XpRules rules, Scenario scenario) {
        List<Fault> faults = new ArrayList<>(0);
        Action action = scenario.action();
        Scenario.Target target = scenario.target();
        checkKeys(rules, "/actor", scenario.actor().race(), scenario.actor().camp(), faults);
        if (target != null) {
            checkKeys(rules, "/target", target.race(), target.camp(), faults);
        } else if (action == Action.ATTACK || action == Action.HEAL) {
            faults.add(new Fault("/target", Fault.Kind.MISSING, Phrase.of("scenarios.targetRequired")));
        }
        if (target instanceof Scenario.Living living) {
            checkLiving(action, living, faults);
        }
        return faults;
    }

    private static void checkKeys(
            XpRules rules, String side, @Nullable String race, @Nullable String camp, List<Fault> faults) {
        if (race != null && !rules.races().containsKey(race)) {
            faults.add(Fault.unknown(
                    side + "/race", KeyKind.RACE, race, rules.races().keySet()));
        }
        if (camp != null && !rules.camps().containsKey(camp)) {
            faults.add(Fault.unknown(
                    side + "/camp", KeyKind.CAMP, camp, rules.camps().keySet()));
        }
    }

    private static void checkLiving(Action action, Scenario.Living target, List<Fault> faults) {
        if (action == Action.SPRINT || action == Action.TURN) {
            faults.add(new Fault("/target", Fault.Kind.NOT_ALLOWED, Phrase.of("scenarios.targetUnwanted")));
        }
        if (action != Action.ATTACK && target.dies()) {
            faults.add(new Fault("/target/dies", Fault.Kind.NOT_ALLOWED, Phrase.of("scenarios.onlyForAttack")));
        }
        if (action != Action.ATTACK && target.dodged()) {
            faults.add(new Fault("/target/dodged", Fault.Kind.NOT_ALLOWED, Phrase.of("scenarios.onlyForAttack")));
        }
        if (action == Action.ATTACK && target.dies() && target.dodged()) {
            faults.add(new Fault("/target/dodged", Fault.Kind.NOT_ALLOWED, Phrase.of("scenarios.dodgedAndDies")));
        }
    }
}
