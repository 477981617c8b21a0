package dev.guerdon.workload;

import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Calls as the manual tells a game to: after a lost connection or a 503, the same request again, to the other instance. */
final class Calls {
    static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final Duration PAUSE = Duration.ofMillis(50);

    record Request(String method, String path, Map<String, String> headers, String body) {}

    record Reply(int status, String text, boolean retried) {}

    /** Each permit is a command whose caller will hang up once it has sent it. */
    final Semaphore answersToLose = new Semaphore(0);

    final AtomicInteger retries = new AtomicInteger();
    final AtomicInteger recoveredAnswers = new AtomicInteger();

    private final Wire wire = new Wire();
    private final Deployment deployment;
    private final TestRealm realm;

    Calls(Deployment deployment, TestRealm realm) {
        this.deployment = deployment;
        this.realm = realm;
    }

    Request toRealm(String method, String path, Map<String, String> more, String body) {
        Map<String, String> headers = new HashMap<>(realm.game().headers());
        headers.putAll(more);
        return new Request(
                method,
                "/v1/realms/" + realm.id() + path,
                headers,
                body == null ? null : json(body).toString());
    }

    JsonNode get(int instance, String path) {
        return succeed(instance, toRealm("GET", path, Map.of(), null));
    }

    JsonNode succeed(int instance, Request request) {
        Reply reply = send(instance, request);
        assertThat(reply.status()).as("%s: %s", request.path(), reply.text()).isEqualTo(200);
        return json(reply.text());
    }

    Reply send(int instance, Request request) {
        long startedAtNanos = System.nanoTime();
        String lastFailure = "";
        for (int attempt = 0; System.nanoTime() - startedAtNanos < PATIENCE.toNanos(); attempt++) {
            Client client = new Client(deployment.instance(instance + attempt).port(), request.headers());
            try {
                if (request.method().equals("POST") && answersToLose.tryAcquire()) {
                    hangUp(client, request, answersToLose.availablePermits() % 2 == 0);
                } else {
                    HttpResponse<String> answer = wire.send(client, request.method(), request.path(), request.body());
                    if (answer.statusCode() != 503) {
                        return reply(request, answer, attempt > 0);
                    }
                    lastFailure = answer.body();
                    LockSupport.parkNanos(PAUSE.toNanos());
                }
            } catch (HttpTimeoutException e) {
                throw new AssertionError(
                        "No fault leaves a connection silent for this long, yet " + request.path() + " hung", e);
            } catch (IOException e) {
                lastFailure = e.toString();
                LockSupport.parkNanos(PAUSE.toNanos());
            }
            retries.incrementAndGet();
        }
        throw new AssertionError(request.path() + " was never answered: " + lastFailure);
    }

    private Reply reply(Request request, HttpResponse<String> answer, boolean retried) {
        assertThat(answer.statusCode())
                .as("%s: %s", request.path(), answer.body())
                .isLessThan(500);
        if (retried && answer.headers().firstValue("Idempotent-Replayed").isPresent()) {
            recoveredAnswers.incrementAndGet();
        }
        return new Reply(answer.statusCode(), answer.body(), retried);
    }

    /** Once the answer has begun, the command is over. Before that, it races its own retry. */
    private static void hangUp(Client client, Request request, boolean onceTheAnswerBegins) throws IOException {
        StringBuilder text = new StringBuilder("POST " + request.path() + " HTTP/1.1\r\nHost: 127.0.0.1\r\n");
        client.headers().forEach((name, value) -> text.append(name + ": " + value + "\r\n"));
        text.append("Content-Type: application/json\r\nContent-Length: "
                + request.body().getBytes(UTF_8).length + "\r\n\r\n" + request.body());
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), client.port())) {
            socket.setSoTimeout((int) PATIENCE.toMillis());
            socket.getOutputStream().write(text.toString().getBytes(UTF_8));
            if (onceTheAnswerBegins) {
                assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                        .as(request.path())
                        .isNotEqualTo("HTTP/1.1 500");
            }
        }
    }
}
