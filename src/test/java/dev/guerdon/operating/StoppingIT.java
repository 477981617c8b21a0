package dev.guerdon.operating;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Json;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import dev.guerdon.testing.Wire;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** SIGTERM, to each of two instances that are under load. */
class StoppingIT {
    private static final int CALLERS = 8;
    private static final String HELD = TestRealm.name(CALLERS);

    private final Wire wire = new Wire();
    private final List<Service> rotation = new CopyOnWriteArrayList<>();
    private final Map<Service, AtomicInteger> paidBy = new ConcurrentHashMap<>();
    private final Map<String, Service> unanswered = new ConcurrentHashMap<>();
    private final TestRealm realm = TestRealm.of(CALLERS + 1, "{}");

    @Test
    void stoppingEitherInstanceFailsNoRequestThatItAccepted() throws Exception {
        Map<String, String> logged = new HashMap<>(Shared.CLOCK.settings());
        logged.put("GUERDON_LOG_REQUESTS", "true");
        Service pod = Service.asPod(Shared.DATABASE, logged, "base");
        Service bare = Service.on(Shared.DATABASE, logged);
        for (Service service : List.of(pod, bare)) {
            service.port();
            rotation.add(service);
            paidBy.put(service, new AtomicInteger());
        }
        CompletableFuture<List<Integer>> load =
                CompletableFuture.supplyAsync(() -> Together.run(CALLERS, this::killUntilBothAreGone));

        // Kubernetes takes a pod out of its Service. Nothing takes the other out: it is called until it refuses
        // connections.
        stopWithARequestInFlight(pod, () -> {
            await().until(() ->
                    wire.send(pod.management(), "GET", "/q/health/ready", null).statusCode() == 503);
            rotation.remove(pod);
            pod.management().get("/q/health/live").has("{status: 'UP'}");
        });
        stopWithARequestInFlight(bare, () -> {});

        List<Integer> paid = load.join();
        for (int caller = 0; caller < CALLERS; caller++) {
            realm.get("/characters/" + TestRealm.name(caller)).has("{gold: %d}", paid.get(caller));
        }
        realm.get("/characters/" + HELD).has("{gold: 2}");
        realm.assertBalanced();
        // Closing a socket makes the kernel reset the connections that it has not yet handed over. None reached the
        // service.
        assertThat(unanswered).hasSizeLessThanOrEqualTo(CALLERS).doesNotContainValue(pod);
        assertThat(unanswered.keySet()).noneMatch(bare.log()::contains);
    }

    private void stopWithARequestInFlight(Service stopped, Runnable afterTheSignal) throws IOException {
        int enough = paidBy.get(stopped).get() + 50;
        await().atMost(Duration.ofMinutes(1)).until(() -> paidBy.get(stopped).get() > enough);
        String body =
                Json.json("{monster: 'slime', killer: '%s', gold: 1}", HELD).toString();
        // It is held up by its body. A lock would time out before the shutdown delay is over.
        try (Socket inFlight = new Socket(InetAddress.getLoopbackAddress(), stopped.port())) {
            String head = """
                    POST /v1/realms/%s/kills HTTP/1.1
                    Host: localhost
                    Authorization: %s
                    Idempotency-Key: %s
                    Content-Type: application/json
                    Content-Length: %d
                    Expect: 100-continue

                    """.formatted(
                            realm.id(), realm.game().headers().get("Authorization"), UUID.randomUUID(), body.length());
            BufferedReader answer = new BufferedReader(new InputStreamReader(inFlight.getInputStream(), UTF_8));
            inFlight.getOutputStream().write(head.replace("\n", "\r\n").getBytes(UTF_8));
            assertThat(answer.readLine()).isEqualTo("HTTP/1.1 100 Continue");
            stopped.terminate();
            afterTheSignal.run();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> stopped.log().contains("Waiting for HTTP requests to complete"));
            inFlight.getOutputStream().write(body.getBytes(UTF_8));
            assertThat(answer.lines().filter(line -> line.startsWith("HTTP/")).findFirst())
                    .contains("HTTP/1.1 200 OK");
        }
        stopped.awaitExit();
        assertThat(stopped.log()).contains("stopped in").doesNotContain("ERROR", "Timed out", "abandoned");
    }

    /** Returns the number of kills that were acknowledged. No request is sent twice. */
    private int killUntilBothAreGone(int caller) {
        int paid = 0;
        for (int turn = caller; ; turn++) {
            List<Service> serving = List.copyOf(rotation);
            if (serving.isEmpty()) {
                return paid;
            }
            Service service = serving.get(turn % serving.size());
            String id = UUID.randomUUID().toString();
            try {
                HttpResponse<String> answer =
                        kill(service, id, TestRealm.name(caller)).join();
                assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
                paid++;
                paidBy.get(service).incrementAndGet();
            } catch (CompletionException failure) {
                if (failure.getCause() instanceof ConnectException) {
                    rotation.remove(service);
                } else {
                    unanswered.put(id, service);
                }
            }
        }
    }

    private CompletableFuture<HttpResponse<String>> kill(Service service, String id, String killer) {
        return wire.start(
                realm.via(service).game().with("Idempotency-Key", id).with("X-Request-Id", id),
                "POST",
                "/v1/realms/" + realm.id() + "/kills",
                Json.json("{monster: 'slime', killer: '%s', gold: 1}", killer).toString());
    }
}
