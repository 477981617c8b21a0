package dev.guerdon.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** Offers ten times what the service has just been seen to serve, at a steady rate whatever it answers, and then lets it be. */
class OverloadBenchmark {
    private static final int SECONDS = 10;
    private static final int PARTIES = 100;

    private record Outcome(int status, double millis, boolean withinTheWave) {}

    @Test
    void tenTimesTheLoad() throws IOException, SQLException {
        try (Database database = new Database();
                Service service = Shipped.on(database)) {
            TestRealm realm = Parties.realm(service, database, PARTIES);
            overload(
                    "simulations",
                    20,
                    service,
                    number -> post("/v1/simulate/loot", "", "{\"monster\": \"ettin\", \"kills\": 100000}"));
            String key = "Authorization: " + realm.game().headers().get("Authorization") + "\r\nIdempotency-Key: ";
            int paid = overload(
                    "kills",
                    150,
                    service,
                    number -> post(
                            "/v1/realms/" + realm.id() + "/kills",
                            key + UUID.randomUUID() + "\r\n",
                            Parties.killBy(Parties.FIRST + number % PARTIES)));

            assertThat(database.sql("select count(*) from kill")).containsExactly(Integer.toString(paid));
            realm.assertBalanced();
            assertThat(service.log()).doesNotContain("ERROR");
        }
    }

    /** Twice, since the first time finds a JVM that has never refused. Returns how many requests succeeded in all. */
    private static int overload(String what, int warmUpSeconds, Service service, IntFunction<byte[]> request) {
        int successes = asFastAsServed(service, request, Service.NATIVE ? 2 : warmUpSeconds);
        int before = asFastAsServed(service, request, SECONDS);
        successes += before;
        for (int wave = 1; wave <= 2; wave++) {
            List<Outcome> outcomes = atARate(service, request, 10 * before);
            int after = asFastAsServed(service, request, SECONDS);

            assertThat(outcomes.stream().map(Outcome::status).distinct()).containsOnly(200, 503);
            Rounds served = new Rounds();
            Rounds refused = new Rounds();
            outcomes.forEach(outcome -> (outcome.status() == 200 ? served : refused).add(outcome.millis()));
            System.out.printf(
                    "RESULT %s, wave %d: it serves %d a second. Of ten times that it served %.2f of its rate (median %.0f ms) and refused the rest (median %.1f ms, p99 %.0f ms). Then it serves %.2f%n",
                    what,
                    wave,
                    before / SECONDS,
                    (double) outcomes.stream()
                                    .filter(outcome -> outcome.status() == 200 && outcome.withinTheWave())
                                    .count()
                            / before,
                    served.median(),
                    refused.median(),
                    refused.quantile(0.99),
                    (double) after / before);
            successes += served.count() + after;
            before = after;
        }
        return successes;
    }

    private static int asFastAsServed(Service service, IntFunction<byte[]> request, int seconds) {
        long startedAtNanos = System.nanoTime();
        AtomicInteger sent = new AtomicInteger();
        onConnections(service, 8, caller -> {
            while (System.nanoTime() - startedAtNanos < TimeUnit.SECONDS.toNanos(seconds)) {
                assertThat(caller.applyAsInt(request.apply(sent.getAndIncrement())))
                        .isEqualTo(200);
            }
        });
        return sent.get();
    }

    /** There are more connections than the service will queue, and time counts from when a request was due. */
    private static List<Outcome> atARate(Service service, IntFunction<byte[]> request, int count) {
        Outcome[] outcomes = new Outcome[count];
        AtomicInteger next = new AtomicInteger();
        long firstDueNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
        onConnections(service, 700, caller -> {
            for (int number = next.getAndIncrement(); number < count; number = next.getAndIncrement()) {
                long dueNanos = firstDueNanos + TimeUnit.SECONDS.toNanos(SECONDS) * number / count;
                LockSupport.parkNanos(dueNanos - System.nanoTime());
                outcomes[number] = new Outcome(
                        caller.applyAsInt(request.apply(number)),
                        (System.nanoTime() - dueNanos) / 1e6,
                        System.nanoTime() - firstDueNanos < TimeUnit.SECONDS.toNanos(SECONDS));
            }
        });
        return List.of(outcomes);
    }

    /** On bare sockets, since the load shares the cores with the service. A caller turns a request into its status. */
    private static void onConnections(Service service, int count, Consumer<ToIntFunction<byte[]>> calling) {
        Together.run(count, connection -> {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), service.port())) {
                BufferedReader answers = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
                calling.accept(request -> exchange(socket, answers, request));
                return true;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static int exchange(Socket socket, BufferedReader answers, byte[] request) {
        try {
            socket.getOutputStream().write(request);
            int status = Integer.parseInt(answers.readLine().substring(9, 12));
            long length = -1;
            for (String header = answers.readLine(); !header.isEmpty(); header = answers.readLine()) {
                length = header.regionMatches(true, 0, "content-length: ", 0, 16)
                        ? Long.parseLong(header.substring(16))
                        : length;
            }
            if (length >= 0) {
                assertThat(answers.skip(length)).isEqualTo(length);
            }
            for (long chunk = length; length < 0 && chunk != 0; ) {
                chunk = Long.parseLong(answers.readLine(), 16);
                assertThat(answers.skip(chunk + 2)).isEqualTo(chunk + 2);
            }
            return status;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] post(String path, String headers, String body) {
        return ("POST " + path + " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n" + headers
                        + "Content-Length: " + body.length() + "\r\n\r\n" + body)
                .getBytes(UTF_8);
    }
}
