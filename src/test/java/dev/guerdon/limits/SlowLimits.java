package dev.guerdon.limits;

import static dev.guerdon.testing.Json.json;
import static dev.guerdon.testing.Shared.admin;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Client;
import dev.guerdon.testing.Freezer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The limits that take a minute, a million rows or thousands of connections. It runs only when named: see docs/testing.md. */
class SlowLimits {
    private final TestRealm realm = TestRealm.of(1, "{}");
    private final String path = "/v1/realms/" + realm.id();
    private final Wire wire = new Wire();

    @Test
    void sixtySecondsToSendABody() {
        assertThat(Together.run(2, late -> sendSlowly(late == 0 ? 57 : 63)))
                .satisfiesExactly(
                        inTime -> assertThat(inTime).isEqualTo("HTTP/1.1 200"),
                        late -> assertThat(late).isEqualTo("HTTP/1.1 408"));
    }

    private static String sendSlowly(int seconds) {
        String body = json("{scenario: {action: 'sprint', actor: {level: 1, race: 'imp'}}}")
                .toString();
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), Shared.FIRST.port())) {
            socket.getOutputStream()
                    .write(
                            ("POST /v1/simulate HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: "
                                            + body.length() + "\r\n\r\n")
                                    .getBytes(UTF_8));
            Thread.sleep(seconds * 1000L);
            socket.getOutputStream().write(body.getBytes(UTF_8));
            return new String(socket.getInputStream().readNBytes(12), UTF_8);
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void tenSecondsInTheQueueForRealms() throws IOException, InterruptedException {
        assertThat(turnsHeldUpFor(7)).containsOnly(200);
        assertThat(turnsHeldUpFor(13)).containsOnly(200, 503);
    }

    /** More than there are threads, so that some wait in the queue. */
    private List<Integer> turnsHeldUpFor(int seconds) throws IOException, InterruptedException {
        return heldUp(seconds, 20, this::turn).map(HttpResponse::statusCode).toList();
    }

    private CompletableFuture<HttpResponse<String>> turn() {
        return wire.start(
                realm.game().with("Idempotency-Key", UUID.randomUUID().toString()),
                "POST",
                path + "/xp-awards",
                "{\"action\": \"turn\", \"actor\": \"a\"}");
    }

    @Test
    void twoThousandReadersWaitForEventsAndAllAreWoken() {
        List<CompletableFuture<HttpResponse<String>>> readers = new ArrayList<>();
        while (readers.size() < 2000) {
            IntStream.range(0, 25)
                    .forEach(i -> readers.add(wire.start(realm.game(), "GET", path + "/events?wait=15", null)));
            await().pollInterval(Duration.ofMillis(2))
                    .until(() -> Shared.FIRST.metric("guerdon_event_readers_waiting") == readers.size());
        }
        realm.get("/events?wait=1").refused(503, "busy");

        assertThat(turn().join().statusCode()).isEqualTo(200);

        assertThat(readers)
                .allSatisfy(reader -> assertThat(reader.join().body()).contains("xpAwarded"));
    }

    @Test
    void aReplaySearchesTheLatestMillionEvents() throws SQLException {
        assertThat(turn().join().statusCode()).isEqualTo(200);
        Shared.awaitIdle();

        for (int last : List.of(1_000_000, 1_000_001)) {
            Shared.DATABASE.sql("update event_feed set last_number = " + last + " where realm = '" + realm.id() + "'");
            admin().post("/v1/simulate/realm-replay", "{realm: '%s'}", realm.id())
                    .has("{awards: {replayed: %d}}", last == 1_000_000 ? 1 : 0);
        }
    }

    @Test
    void fiveSecondsForAConnectionAndTwoThousandWaitingForAThread() throws IOException, InterruptedException {
        assertThat(listsOfKeysHeldUp(20, 3)).containsOnly("");
        assertThat(listsOfKeysHeldUp(20, 7)).containsOnly("", "databaseUnavailable");
        assertThat(listsOfKeysHeldUp(2000, 4)).doesNotContain("busy");
        assertThat(listsOfKeysHeldUp(2300, 4)).contains("busy");
    }

    /** The code of each answer, which is empty for a success. */
    private List<String> listsOfKeysHeldUp(int count, int seconds) throws IOException, InterruptedException {
        Client admin = admin();
        return heldUp(seconds, count, () -> wire.start(admin, "GET", "/v1/keys?limit=1", null))
                .map(answer -> json(answer.body()).path("code").asText())
                .toList();
    }

    private static Stream<HttpResponse<String>> heldUp(
            int seconds, int count, Supplier<CompletableFuture<HttpResponse<String>>> request)
            throws IOException, InterruptedException {
        Freezer freezer = Shared.DATABASE.freeze();
        try (freezer) {
            List<CompletableFuture<HttpResponse<String>>> sent =
                    Stream.generate(request).limit(count).toList();
            Thread.sleep(seconds * 1000L);
            return sent.stream().map(CompletableFuture::join);
        }
    }
}
