package dev.guerdon.live.xp;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.xp.Action;
import dev.guerdon.rules.xp.Scenario;
import java.util.stream.Stream;

/** An award as the feed tells it. Its scenario is whole, and shaped so that the simulator takes it as it is. */
public final class XpAwarded {
    private XpAwarded() {}

    static void fill(ObjectNode event, Scenario scenario, Award.Paid paid) {
        event.put("actor", paid.actor().character())
                .put("actorXp", paid.actor().xpApplied())
                .put("coinsTransferred", paid.outcome().coinsTransferred());
        if (paid.target() != null) {
            event.put("target", paid.target().character())
                    .put("targetXp", paid.target().xpApplied())
                    .put("targetXpDue", requireNonNull(paid.outcome().target()).amount());
        }
        Scenario.Actor actor = scenario.actor();
        ObjectNode described = event.putObject("scenario")
                .put("action", EnumNames.camelCase(scenario.action()))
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

    public static Scenario scenario(JsonNode event) {
        JsonNode scenario = event.path("scenario");
        JsonNode actor = scenario.path("actor");
        return new Scenario(
                Stream.of(Action.values())
                        .filter(action -> EnumNames.camelCase(action)
                                .equals(scenario.path("action").asText()))
                        .findAny()
                        .orElseThrow(),
                scenario.path("plane").textValue(),
                new Scenario.Actor(
                        actor.path("level").asInt(),
                        actor.path("race").asText(),
                        actor.path("camp").textValue(),
                        actor.has("maxActionPoints")
                                ? actor.path("maxActionPoints").asInt()
                                : null),
                scenario.has("target") ? target(scenario.path("target")) : null);
    }

    private static Scenario.Target target(JsonNode target) {
        boolean dies = target.path("dies").asBoolean();
        return target.has("inert")
                ? new Scenario.Inert(dies, null, null)
                : new Scenario.Living(
                        target.path("level").asInt(),
                        target.path("race").asText(),
                        target.path("camp").textValue(),
                        target.path("coins").asLong(),
                        target.path("dodged").asBoolean(),
                        dies);
    }
}
