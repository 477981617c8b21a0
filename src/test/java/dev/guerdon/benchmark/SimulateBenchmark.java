package dev.guerdon.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Database;
import dev.guerdon.testing.Json;
import dev.guerdon.testing.Service;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** An explained attack against the lightest route of the same server. */
class SimulateBenchmark {
    private static final int CONNECTIONS = 32;
    private static final int ROUNDS = 5;
    private static final int SECONDS = 3;
    private static final String ATTACK = Json.json("""
            {scenario: {action: 'attack', plane: 'earth',
              actor: {level: 3, race: 'human', camp: 'humans', maxActionPoints: 2},
              target: {level: 5, race: 'angel', camp: 'angels'}}}""").toString();

    @Test
    void simulateAgainstInfo() throws IOException {
        try (Database database = new Database();
                Service service = Shipped.on(database)) {
            assertThat(service.anyone()
                            .post("/v1/simulate", ATTACK)
                            .has("{actor: {xp: 14}}")
                            .at("/actor/steps"))
                    .hasSize(7);
            Rounds info = new Rounds();
            Rounds simulate = new Rounds();
            Rounds infoP99 = new Rounds();
            Rounds simulateP99 = new Rounds();
            for (int round = Service.NATIVE ? -1 : -6; round < ROUNDS; round++) {
                Wrk light = Wrk.run(service, "/v1/info", CONNECTIONS, SECONDS, "");
                Wrk explained = Wrk.run(service, "/v1/simulate", CONNECTIONS, SECONDS, Wrk.posting(ATTACK));
                if (round >= 0) {
                    info.add(light.perSecond());
                    infoP99.add(light.p99Millis());
                    simulate.add(explained.perSecond());
                    simulateP99.add(explained.p99Millis());
                }
            }
            System.out.printf(
                    "RESULT info %.0f a second, p99 %.1f ms; simulate %.0f, p99 %.1f ms; ratio %s%n",
                    info.median(), infoP99.median(), simulate.median(), simulateP99.median(), simulate.against(info));
        }
    }
}
