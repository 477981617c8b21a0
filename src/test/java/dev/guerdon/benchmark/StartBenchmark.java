package dev.guerdon.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.platform.embedded.PostgresCluster;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Json;
import dev.guerdon.testing.Launch;
import dev.guerdon.testing.Service;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Times both builds from launch to their first answer, in turns, on one migrated database. It needs both to have been built. */
class StartBenchmark {
    private static final int ROUNDS = 7;
    private static final Duration IDLE = Duration.ofSeconds(10);
    private static final String ATTACK = Json.json(
                    "{scenario: {action: 'attack', actor: {level: 3, race: 'human'}, target: {level: 5, race: 'angel'}}}")
            .toString();

    private record Start(double millis, double idleMebibytes, String answer) {}

    @Test
    void nativeAgainstTheJvm() throws IOException, InterruptedException {
        Path jar = Path.of("target/quarkus-app/quarkus-run.jar").toAbsolutePath();
        Path executable = Path.of("target/guerdon-runner").toAbsolutePath();
        assertThat(List.of(jar, executable)).allMatch(Files::exists, "built");
        List<Start> onJvm = new ArrayList<>();
        List<Start> asNative = new ArrayList<>();
        try (Database database = new Database()) {
            assertThat(start(executable, database, Duration.ZERO).answer())
                    .contains("default@1")
                    .isEqualTo(start(jar, database, Duration.ZERO).answer());
            for (int round = 0; round < ROUNDS; round++) {
                Duration idle = round % 3 == 0 ? IDLE : Duration.ZERO;
                onJvm.add(start(jar, database, idle));
                asNative.add(start(executable, database, idle));
            }
        }
        System.out.printf(
                "RESULT first answer: JVM %.0f ms, native %.0f ms, %.1f times sooner%n",
                median(onJvm), median(asNative), median(onJvm) / median(asNative));
        System.out.printf(
                "RESULT most resident when idle: JVM %.0f MiB, native %.0f MiB%n",
                mostResident(onJvm), mostResident(asNative));
    }

    private static Start start(Path built, Database database, Duration idle) throws IOException, InterruptedException {
        int port = PostgresCluster.freePort();
        Launch launch = Shipped.launch(built, database, Map.of("QUARKUS_HTTP_PORT", Integer.toString(port)));
        long launchedAtNanos = System.nanoTime();
        try (Service service = new Service(launch)) {
            String answer = firstAnswer(service, port);
            double millis = (System.nanoTime() - launchedAtNanos) / 1e6;
            Thread.sleep(idle.toMillis());
            Matcher resident = Pattern.compile("VmRSS:\\s+(\\d+) kB")
                    .matcher(Files.readString(
                            Path.of("/proc/" + service.process().pid() + "/status")));
            assertThat(resident.find()).isTrue();
            return new Start(millis, Long.parseLong(resident.group(1)) / 1024.0, answer);
        }
    }

    /** On a bare socket, since an HTTP client's own work would count against the quicker build. */
    private static String firstAnswer(Service service, int port) throws IOException, InterruptedException {
        while (service.process().isAlive()) {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                socket.getOutputStream()
                        .write(("POST /v1/simulate HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: "
                                        + ATTACK.length() + "\r\n\r\n" + ATTACK)
                                .getBytes(UTF_8));
                return new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2)[1];
            } catch (ConnectException notYet) {
                Thread.sleep(2);
            }
        }
        throw new AssertionError(service.log());
    }

    private static double median(List<Start> starts) {
        Rounds millis = new Rounds();
        starts.forEach(start -> millis.add(start.millis()));
        return millis.median();
    }

    private static double mostResident(List<Start> starts) {
        return starts.stream().mapToDouble(Start::idleMebibytes).max().orElseThrow();
    }
}
