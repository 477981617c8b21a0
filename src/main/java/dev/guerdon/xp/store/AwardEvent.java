package dev.guerdon.xp.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.values.Names;
import dev.guerdon.xp.rules.Scenario;

/** An award as the feed tells it. Its scenario is whole, and shaped so that the simulator takes it as it is. */
final class AwardEvent {
    private AwardEvent() {}

    static void fill(ObjectNode event, Scenario scenario, Award.Paid paid) {
        event.put("actor", paid.actor().character())
                .put("actorXp", paid.actor().xpApplied())
                .put("coinsTransferred", paid.outcome().coinsTransferred());
        if (paid.target() != null) {
            event.put("target", paid.target().character())
                    .put("targetXp", paid.target().xpApplied());
        }
        Scenario.Actor actor = scenario.actor();
        ObjectNode described = event.putObject("scenario")
                .put("action", Names.camelCase(scenario.action()))
                .put("plane", scenario.plane());
        described
                .putObject("actor")
                .put("level", actor.level())
                .put("race", actor.race())
                .put("camp", actor.camp())
                .put("maxActionPoints", actor.maxActionPoints())
                .removeNulls();
        if (scenario.target() instanceof Scenario.Living target) {
            described
                    .putObject("target")
                    .put("level", target.level())
                    .put("race", target.race())
                    .put("camp", target.camp())
                    .put("coins", target.coins())
                    .put("dodged", target.dodged())
                    .put("dies", target.dies())
                    .removeNulls();
        } else if (scenario.target() instanceof Scenario.Inert object) {
            described.putObject("target").put("inert", true).put("dies", object.destroyed());
        }
        described.removeNulls();
    }
}
