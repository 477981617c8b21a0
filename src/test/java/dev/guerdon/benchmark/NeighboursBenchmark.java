package dev.guerdon.benchmark;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.LargeRuleset;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** How much slower a quiet realm's kills are beside each kind of noisy neighbour than alone. The target is 3 times at most. */
class NeighboursBenchmark {
    private static final int SECONDS = Integer.getInteger("benchmark.seconds", 6);
    private static final int WARM_UP_SECONDS = Integer.getInteger("benchmark.warmUp", 60);

    private final Wire wire = new Wire();
    private TestRealm quiet;
    private int paid;

    @Test
    void killsBesideANoisyNeighbour() throws IOException, SQLException {
        try (Database database = new Database();
                Service service = Shipped.on(database)) {
            quiet = Parties.realm(service, database, 1);
            TestRealm crowded = Parties.realm(service, database, 1);
            service.admin()
                    .post("/v1/rulesets", "{name: 'large', public: true, overrides: %s}", LargeRuleset.overrides(2000))
                    .is(201);
            String kills = "/v1/realms/" + crowded.id() + "/kills";
            String onePartysKills = Wrk.posting(Parties.killBy(Parties.FIRST))
                    + """
                    wrk.headers['Authorization'] = '%s'
                    function request() wrk.headers['Idempotency-Key'] = next() return wrk.format() end
                    """.formatted(crowded.game().headers().get("Authorization"));
            flood(service, kills, 4, Service.NATIVE ? 1 : WARM_UP_SECONDS, onePartysKills);

            compare(
                    "60 callers report kills for one party",
                    seconds -> flood(service, kills, 60, seconds, onePartysKills));
            compare(
                    "60 callers with no key draft a large ruleset",
                    seconds -> flood(service, "/v1/loot/appraise", 60, seconds, drafting("large")));
            compare(
                    "80 callers with no key draft default",
                    seconds -> flood(service, "/v1/loot/appraise", 80, seconds, drafting("default")));

            assertThat(database.sql("select count(*) from kill where realm = '" + quiet.id() + "'"))
                    .containsExactly(Integer.toString(paid));
            quiet.assertBalanced();
            assertThat(service.log()).doesNotContain("ERROR");
        }
    }

    private static String drafting(String ruleset) {
        String body = json("{ruleset: '%s', item: {base: 'tusk'}, overrides: {loot: {groundSeconds: 0}}}", ruleset)
                .toString();
        return Wrk.posting("") + "function request() return wrk.format(nil, nil, nil, (([[" + body
                + "]]):gsub(':0', ':' .. (1 + next() % 80000)))) end\n";
    }

    /** Callers that ignore Retry-After, and send again as soon as they are answered. */
    private static void flood(Service service, String path, int connections, int seconds, String lua) {
        try {
            Wrk.runAllowingRefusals(
                    service,
                    path,
                    connections,
                    seconds,
                    "local sent = os.time() % 100000 * 1000000\nlocal function next() sent = sent + 1 return string.format('%d', sent) end\n"
                            + lua);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void compare(String neighbour, IntConsumer noise) throws IOException {
        noise.accept(SECONDS);
        Rounds alone = new Rounds();
        Rounds beside = new Rounds();
        for (int round = 0; round < 5; round++) {
            meanMillisOfKills(1);
            alone.add(meanMillisOfKills(SECONDS - 2));
            CompletableFuture<Void> flooding = CompletableFuture.runAsync(() -> noise.accept(SECONDS));
            meanMillisOfKills(1);
            beside.add(meanMillisOfKills(SECONDS - 2));
            flooding.join();
        }
        System.out.printf(
                "RESULT %s: a kill takes %.1f ms alone and %.1f ms beside them, ratio %s%n",
                neighbour, alone.median(), beside.median(), beside.against(alone));
    }

    private double meanMillisOfKills(int seconds) throws IOException {
        long startedAtNanos = System.nanoTime();
        int before = paid;
        while (System.nanoTime() - startedAtNanos < TimeUnit.SECONDS.toNanos(seconds)) {
            Client caller = quiet.game().with("Idempotency-Key", "kill-" + paid++);
            assertThat(wire.send(caller, "POST", "/v1/realms/" + quiet.id() + "/kills", Parties.killBy(Parties.FIRST))
                            .statusCode())
                    .isEqualTo(200);
        }
        return (System.nanoTime() - startedAtNanos) / 1e6 / (paid - before);
    }
}
