package dev.guerdon.simulation.impact;

import static dev.guerdon.testing.Json.json;
import static dev.guerdon.testing.Shared.anyone;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.testing.Answer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Gets the figures of an impact report from the routes that own them, under one set of overrides. */
final class OwnRoutes {
    private static final List<Double> TRAITS = List.of(0.1, 0.5, 0.9);

    private final JsonNode overrides;
    private final String typical;
    private final int runs;
    private final Map<String, Answer> asked = new HashMap<>();

    OwnRoutes(String overrides, String typicalRace, int runs) {
        this.overrides = json(overrides);
        this.typical = typicalRace;
        this.runs = runs;
    }

    /** Empty if the route refuses, as it does a race, camp or monster that the rules lack. */
    Optional<Double> figure(String measure, List<String> subject) {
        String first = subject.isEmpty() ? "" : subject.get(0);
        String second = subject.size() < 2 ? "" : subject.get(1);
        String peer = living(11, typical, "");
        return switch (measure) {
            case "attackPerCycle" ->
                perCycle("attack", first, living(11 + Integer.parseInt(subject.get(2)), second, ""));
            case "healPerCycle" -> perCycle("heal", first, peer);
            case "sprintPerCycle" -> perCycle("sprint", first, "");
            case "worthAsTarget" -> xp("/actor/xp", "attack", second, "", living(11, first, ""));
            case "attackOnAlly" -> {
                String camp = ", camp: '" + first + "'";
                yield xp("/actor/xp", "attack", typical, camp, living(11, typical, camp));
            }
            case "attackOnEnemyPlane" -> xp("/actor/xp", "attack", peer + ", plane: '" + first + "'");
            case "turnOnEnemyPlane" -> xp("/actor/xp", "turn", ", plane: '" + first + "'");
            case "turn" -> xp("/actor/xp", "turn", "");
            case "blowTaken" -> xp("/target/xp", "attack", peer);
            case "blowDodged" -> xp("/target/xp", "attack", living(11, typical, ", dodged: true"));
            case "healReceived" -> xp("/target/xp", "heal", peer);
            case "deathLoss" ->
                xp("/target/xp", "attack", living(Integer.parseInt(first), typical, ", dies: true"))
                        .map(gain -> -gain);
            case "coinsTaken" ->
                xp("/coinsTransferred", "attack", living(11, typical, ", dies: true, coins: " + first));
            case "objectHit" -> xp("/actor/xp", "attack", ", target: {inert: true}");
            case "objectDestroyed" -> xp("/actor/xp", "attack", ", target: {inert: true, dies: true}");
            case "gold" -> odds(first, at("/gold"));
            case "contested" ->
                odds(
                        first,
                        odds -> at("/allItems").apply(odds)
                                * at("/contestedShare").apply(odds));
            case "rarity" -> odds(first, at("/rarities/" + second));
            case "item" -> odds(first, at("/items/" + second + "/perKill"));
            case "prefix" -> odds(first, at("/prefixes/" + second));
            case "stat" -> odds(first, at("/stats/" + second));
            case "defaultCost" ->
                rule("/bounties/types/" + first + (first.equals("warning") ? "/fee" : "/defaultReward"));
            case "bountyXp" -> rule("/bounties/types/" + first + "/xp");
            case "uptake" -> Optional.of(uptake(first, second));
            case "completion" -> flag(first, second).map(at("/completed/rate"));
            case "medianTicks" -> flag(first, second).map(at("/ticks/p50"));
            default -> throw new AssertionError("No route is known for " + measure);
        };
    }

    private static Function<JsonNode, Double> at(String pointer) {
        return answer -> answer.at(pointer).asDouble();
    }

    private Optional<JsonNode> ask(String route, String question) {
        Answer answer = asked.computeIfAbsent(
                route + question,
                same -> anyone().post(route, "%s", ((ObjectNode) json(question)).set("overrides", overrides)));
        return answer.status() == 422
                ? Optional.empty()
                : Optional.of(answer.is(200).body());
    }

    private static String living(int level, String race, String more) {
        return ", target: {level: %d, race: '%s'%s}".formatted(level, race, more);
    }

    private Optional<Double> xp(String pointer, String action, String more) {
        return xp(pointer, action, typical, "", more);
    }

    private Optional<Double> xp(String pointer, String action, String race, String camp, String more) {
        return ask(
                        "/v1/simulate",
                        "{scenario: {action: '%s', actor: {level: 11, race: '%s'%s}%s}}"
                                .formatted(action, race, camp, more))
                .map(at(pointer));
    }

    private Optional<Double> perCycle(String action, String race, String target) {
        return xp("/actor/xp", action, race, "", target)
                .map(xp -> xp * rule("/xp/races/" + race + "/birthActionPoints").orElseThrow());
    }

    private Optional<Double> rule(String pointer) {
        JsonNode published = asked.computeIfAbsent("rules", same -> anyone().get("/v1/rulesets/default"))
                .at("/rules");
        return Optional.of(at(pointer).apply(overrides.at(pointer).isNumber() ? overrides : published));
    }

    private Optional<Double> odds(String monster, Function<JsonNode, Double> read) {
        return ask("/v1/loot/odds", "{monster: '%s'}".formatted(monster)).map(read);
    }

    private Optional<JsonNode> flag(String preset, String name) {
        return ask("/v1/simulate/kingdom", "{preset: '%s', seed: '0', runs: %d}".formatted(preset, runs))
                .orElseThrow()
                .get("bounties")
                .valueStream()
                .filter(flag -> name.equals(
                        (flag.get("type").asText() + " " + flag.path("target").asText()).trim()))
                .findFirst();
    }

    private double uptake(String type, String level) {
        int takers = 0;
        for (int distance : List.of(10, 30, 60)) {
            for (int mix = 0; mix < 81; mix++) {
                String question =
                        "{hero: {level: %s, greed: %s, glory: %s, safety: %s, curiosity: %s}, bounty: {type: '%s', distance: %d, havenDistance: %d%s}}"
                                .formatted(
                                        level,
                                        TRAITS.get(mix % 3),
                                        TRAITS.get(mix / 3 % 3),
                                        TRAITS.get(mix / 9 % 3),
                                        TRAITS.get(mix / 27),
                                        type,
                                        distance,
                                        distance,
                                        type.equals("kill") ? ", threat: 8" : "");
                takers += ask("/v1/bounties/appraise", question)
                                .orElseThrow()
                                .get("accepts")
                                .asBoolean()
                        ? 1
                        : 0;
            }
        }
        return takers / 243.0;
    }
}
