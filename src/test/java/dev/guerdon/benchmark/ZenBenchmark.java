package dev.guerdon.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.rules.xp.Action;
import dev.guerdon.rules.xp.Experience;
import dev.guerdon.rules.xp.Outcome;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.ruleset.DefaultRuleset;
import dev.guerdon.ruleset.Rules;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Json;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The attack rule here, in process and over HTTP, against the same rule in the GoRules Zen engine. */
class ZenBenchmark {
    private static final int SCENARIOS = 10_000;
    private static final int ROUNDS = 5;
    private static final int SECONDS = 2;

    private final Rules rules = DefaultRuleset.rules();
    private final Random random = new Random(1);
    private final List<Scenario> scenarios =
            Stream.generate(this::attack).limit(SCENARIOS).toList();

    /** Kept, so that the compiler cannot leave out the making of their steps. */
    private final Outcome[] outcomes = new Outcome[256];

    @Test
    void theRulesAgainstZen() throws IOException {
        String asJson = scenarios.stream().map(ZenBenchmark::asJson).toList().toString();
        String batch = batchOf(SCENARIOS);

        try (Database database = new Database();
                Service service = Shipped.on(database);
                Zen zen = new Zen(
                        "attacks.js",
                        Json.json("{rules: %s, scenarios: %s}", rules.document().get("xp"), asJson))) {
            List<String> expected = scenarios.stream()
                    .map(scenario -> Experience.of(rules.xp(), scenario))
                    .map(outcome ->
                            outcome.actor().amount() + "/" + outcome.target().amount())
                    .toList();
            assertThat(zen.answers()).containsExactlyElementsOf(expected);
            assertThat(Json.json(new Wire()
                                    .send(service.anyone(), "POST", "/v1/simulate/batch", batch)
                                    .body())
                            .get("results")
                            .valueStream()
                            .map(result -> result.at("/actor/xp") + "/" + result.at("/target/xp")))
                    .containsExactlyElementsOf(expected);

            Rounds inZen = new Rounds();
            Rounds inProcess = new Rounds();
            Map<Integer, Rounds> overHttp =
                    new TreeMap<>(Map.of(SCENARIOS / 10, new Rounds(), SCENARIOS, new Rounds()));
            for (int size : overHttp.keySet()) {
                speedOverHttp(service, size, 15);
            }
            speedInProcess();
            for (int round = 0; round < ROUNDS; round++) {
                inZen.add(zen.perSecond(SECONDS));
                inProcess.add(speedInProcess());
                for (int size : overHttp.keySet()) {
                    overHttp.get(size).add(speedOverHttp(service, size, SECONDS));
                }
            }
            System.out.printf(
                    "RESULT Zen %.0f a second; in process %.0f, ratio %s%n",
                    inZen.median(), inProcess.median(), inProcess.against(inZen));
            overHttp.forEach((size, speed) -> System.out.printf(
                    "RESULT batches of %d: %.0f a second, ratio %s%n", size, speed.median(), speed.against(inZen)));
        }
    }

    private String batchOf(int size) {
        return Json.json(
                        "{explain: false, scenarios: %s}",
                        scenarios.stream().limit(size).map(ZenBenchmark::asJson).toList())
                .toString();
    }

    private double speedOverHttp(Service service, int size, int seconds) throws IOException {
        return size
                * Wrk.run(service, "/v1/simulate/batch", 2, seconds, Wrk.posting(batchOf(size)))
                        .perSecond();
    }

    /** On one thread. */
    private double speedInProcess() {
        long startedAtNanos = System.nanoTime();
        long done = 0;
        while (System.nanoTime() - startedAtNanos < TimeUnit.SECONDS.toNanos(SECONDS)) {
            for (Scenario scenario : scenarios) {
                outcomes[(int) (done++ % outcomes.length)] = Experience.of(rules.xp(), scenario);
            }
        }
        assertThat(outcomes).doesNotContainNull();
        return done * 1e9 / (System.nanoTime() - startedAtNanos);
    }

    private Scenario attack() {
        Set<String> races = rules.xp().races().keySet();
        Set<String> camps = rules.xp().camps().keySet();
        return new Scenario(
                Action.ATTACK,
                any(List.of("earth", "heaven", "hell", "limbo")),
                new Scenario.Actor(1 + random.nextInt(20), any(races), any(camps), 1 + random.nextInt(8)),
                new Scenario.Living(1 + random.nextInt(20), any(races), any(camps), 0, random.nextInt(4) == 0, false));
    }

    private String any(Collection<String> choices) {
        return List.copyOf(choices).get(random.nextInt(choices.size()));
    }

    private static String asJson(Scenario attack) {
        Scenario.Actor actor = attack.actor();
        Scenario.Living target = (Scenario.Living) attack.target();
        return "{action: 'attack', plane: '%s', actor: {level: %d, race: '%s', camp: '%s', maxActionPoints: %d}, target: {level: %d, race: '%s', camp: '%s', dodged: %s}}"
                .formatted(
                        attack.plane(),
                        actor.level(),
                        actor.race(),
                        actor.camp(),
                        actor.maxActionPoints(),
                        target.level(),
                        target.race(),
                        target.camp(),
                        target.dodged());
    }
}
