package dev.guerdon.live.xp;

import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.rules.xp.XpRules;
import dev.guerdon.ruleset.Ruleset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Lets stored characters keep using a race or camp that has been removed from the ruleset. Its definition comes from
 * the last version that had it.
 */
final class RemovedRacesAndCamps {
    private RemovedRacesAndCamps() {}

    static XpRules rulesFor(Command command, Scenario scenario, boolean targetIsStored) {
        XpRules rules =
                withRace(command, command.ruleset().xp(), scenario.actor().race());
        if (targetIsStored && scenario.target() instanceof Scenario.Living target) {
            rules = withRace(command, rules, target.race());
        }
        String camp = scenario.actor().camp();
        if (camp == null || rules.camps().containsKey(camp)) {
            return rules;
        }
        Optional<XpRules.Camp> former =
                last(command, "camps", camp).map(past -> past.camps().get(camp));
        return former.isPresent() ? rules.withCamp(camp, former.get()) : rules;
    }

    /**
     * Null if the target's camp has been removed and is not the actor's. A target's camp only decides whether it is an
     * ally, and restoring the camp would also turn its home into an enemy plane.
     */
    static @Nullable String campOfTarget(Command command, @Nullable String camp, @Nullable String actorCamp) {
        return camp == null
                        || camp.equals(actorCamp)
                        || command.ruleset().xp().camps().containsKey(camp)
                ? camp
                : null;
    }

    private static XpRules withRace(Command command, XpRules rules, String race) {
        return rules.races().containsKey(race)
                ? rules
                : last(command, "races", race)
                        .map(past -> rules.withRace(race, past.race(race)))
                        .orElse(rules);
    }

    private static Optional<XpRules> last(Command command, String table, String key) {
        return command.lastDefining(List.of("xp", table, key)).map(Ruleset::xp);
    }
}
