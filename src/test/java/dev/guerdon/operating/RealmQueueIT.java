package dev.guerdon.operating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Wire;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RealmQueueIT {
    private static final int MAX_WAITING = 500;

    /** Three quarters of the manifests' pool. */
    private static final int THREADS = 9;

    @Test
    void aStuckDatabaseHoldsUpNeitherProbesNorStatelessRoutes() throws SQLException {
        TestRealm realm = TestRealm.of(1, "{}");
        TestRealm neighbour = TestRealm.of(1, "{}");
        Service pod = Shared.FIRST;
        Wire wire = new Wire();
        String path = "/v1/realms/" + realm.id() + "/xp-awards";
        IntFunction<CompletableFuture<HttpResponse<String>>> award = number -> wire.start(
                realm.game().with("Idempotency-Key", "turn-" + number),
                "POST",
                path,
                "{\"action\": \"turn\", \"actor\": \"a\"}");
        List<CompletableFuture<HttpResponse<String>>> awards = new ArrayList<>();
        try (Connection blocker = Shared.DATABASE.connect();
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("select 1 from realm_character where realm = '" + realm.id() + "' for update");
            // A few at a time, so that it is the queue that fills, and not the sockets. Lock timeouts keep freeing
            // places.
            Runnable fillTheQueue = () -> {
                for (double room = 1; room > 0; ) {
                    room = MAX_WAITING - pod.metric("guerdon_realm_requests_waiting");
                    assertThat(room).isNotNegative();
                    IntStream.range(0, (int) Math.min(25, room)).forEach(i -> awards.add(award.apply(awards.size())));
                    LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
                }
            };
            await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
                fillTheQueue.run();
                realm.get("/characters/a").refused(503, "busy");
            });
            neighbour.get("/characters/a").is(200);
            // Before its key is looked at, and yet in a form that a browser can read and retry.
            Answer unread = await().atMost(Duration.ofMinutes(1))
                    .until(
                            () -> {
                                fillTheQueue.run();
                                return pod.anyone()
                                        .with("Origin", "https://game.example")
                                        .get("/v1/realms/" + realm.id());
                            },
                            answer -> answer.status() == 503)
                    .refused(503, "busy");
            assertThat(Stream.of("Retry-After", "X-Request-Id", "Access-Control-Allow-Origin"))
                    .allSatisfy(header -> assertThat(unread.header(header)).isNotBlank());
            pod.management().get("/q/health/live").has("{status: 'UP'}");
            assertThat(pod.management()
                            .get("/q/health/ready")
                            .has("{status: 'UP'}")
                            .text())
                    .contains("\"reachable\"");
            pod.anyone()
                    .post("/v1/simulate/loot", "{monster: 'slime', kills: 10, overrides: {xp: {minimumGain: 9}}}")
                    .has("{kills: 10}");

            // With no poll answered either, the database counts as lost.
            statement.execute("lock table revision");
            await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
                // Only requests that would have to wait are refused.
                IntStream.range(0, THREADS).forEach(i -> awards.add(award.apply(awards.size())));
                realm.get("/characters/a").refused(503, "databaseUnavailable");
            });
            assertThat(pod.management()
                            .get("/q/health/ready")
                            .has("{status: 'UP'}")
                            .text())
                    .contains("\"unreachable\"");
            pod.anyone().post("/v1/loot/odds", "{monster: 'slime'}").is(200);
        }
        List<Integer> statuses =
                awards.stream().map(sent -> sent.join().statusCode()).toList();
        assertThat(statuses).containsOnly(200, 503);
        realm.get("/characters/a")
                .has(
                        "{xp: %d}",
                        statuses.stream().filter(status -> status == 200).count());
        assertThat(pod.metric("guerdon_realm_requests_waiting")).isZero();
        await().until(() -> pod.metric("guerdon_realm_threads_allowed") == THREADS);
    }
}
