package dev.guerdon.simulation;

import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.packaged.PackagedFiles;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Threads, limits and hang-ups, on instances of their own. */
class HeavyRequestsIT {
    private static final String LONG_RUN = "{\"preset\": \"frontier\", \"runs\": 30000}";
    private static Service oneThread;
    private static Service eightThreads;

    @BeforeAll
    static void start() throws IOException {
        oneThread = withThreads(1);
        eightThreads = withThreads(8);
    }

    private static Service withThreads(int threads) throws IOException {
        Map<String, String> settings = new HashMap<>(Shared.CLOCK.settings());
        settings.put("GUERDON_SIMULATION_THREADS", Integer.toString(threads));
        return Service.on(Shared.DATABASE, settings);
    }

    @AfterAll
    static void stop() {
        oneThread.close();
        eightThreads.close();
    }

    /** The JVM and the native executable are held to the same file. A change of balance shows as a change in it. */
    @Test
    void aSeedGivesTheRecordedAnswerOnAnyNumberOfThreads() {
        JsonNode recorded = json(new String(PackagedFiles.read("cases/seeded.json"), UTF_8));

        assertThat(recorded)
                .hasSize(5)
                .allSatisfy(known -> Stream.of(oneThread, Shared.FIRST, eightThreads)
                        .forEach(service -> assertThat(service.anyone()
                                        .post(known.get("route").asText(), "%s", known.get("request"))
                                        .is(200)
                                        .body())
                                .isEqualTo(known.get("answer"))));
    }

    @Test
    void aMillionKillsNeedNoKeyAndTwentyMillionFitInTheSameSmallHeap() {
        String hunt = "{monster: 'slime', kills: %d}";

        eightThreads.anyone().post("/v1/simulate/loot", hunt, 1_000_000).has("{kills: 1000000}");
        assertThat(eightThreads
                        .anyone()
                        .post("/v1/simulate/loot", hunt, 1_000_001)
                        .refused(422, "tooMuchWork", "/kills")
                        .text("/detail"))
                .contains("at most 1000000", "20000000 with a key");
        eightThreads.admin().post("/v1/simulate/loot", hunt, 20_000_000).has("{kills: 20000000}");
        eightThreads.admin().post("/v1/simulate/loot", hunt, 20_000_001).refused(400, "invalidRequest", "/kills");
        eightThreads
                .anyone()
                .post(
                        "/v1/simulate/loot",
                        "{monster: 'dummy', kills: 1000000, overrides: %s}",
                        TestRealm.dropping("item: 'longSword', min: 1000"))
                .refused(422, "tooMuchWork", "/kills");
    }

    @Test
    void aFullQueueIsBusyWhileLightRequestsAreServed() throws IOException {
        List<Socket> callers = new ArrayList<>();
        try {
            for (int i = 0; i < 33; i++) {
                callers.add(ask(oneThread));
            }
            awaitGauge(oneThread, "waiting", 32);

            assertThat(oneThread
                            .anyone()
                            .post("/v1/simulate/loot", "{monster: 'slime'}")
                            .refused(503, "busy")
                            .header("Retry-After"))
                    .isEqualTo("1");
            oneThread
                    .anyone()
                    .post("/v1/simulate/loot", "{monster: 'slime', kills: 2000000}")
                    .refused(422, "tooMuchWork");
            oneThread
                    .anyone()
                    .post("/v1/simulate", "{scenario: {action: 'sprint', actor: {level: 1, race: 'imp'}}}")
                    .has("{actor: {xp: 4}}");
        } finally {
            for (Socket caller : callers) {
                caller.close();
            }
        }
        awaitGauge(oneThread, "waiting", 0);
        awaitGauge(oneThread, "threads", 0);
    }

    @Test
    void oneRequestUsesEveryThreadUntilItsCallerHangsUp() throws IOException {
        try (Socket caller = ask(eightThreads)) {
            awaitGauge(eightThreads, "threads", 8);
            eightThreads.anyone().post("/v1/loot/odds", "{monster: 'slime'}").is(200);
            assertThat(caller.getInputStream().available()).isZero();
        }
        awaitGauge(eightThreads, "threads", 0);
        assertThat(eightThreads.log()).doesNotContain("ERROR");
    }

    private static Socket ask(Service service) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), service.port());
        socket.getOutputStream()
                .write(
                        ("POST /v1/simulate/kingdom HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nAuthorization: Bearer "
                                        + Service.ADMIN_KEY + "\r\nContent-Length: " + LONG_RUN.length() + "\r\n\r\n"
                                        + LONG_RUN)
                                .getBytes(UTF_8));
        return socket;
    }

    private static void awaitGauge(Service service, String name, int value) {
        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(
                        () -> assertThat(service.management().get("/q/metrics").text())
                                .contains("guerdon_heavy_work_" + name + " " + value + ".0"));
    }
}
