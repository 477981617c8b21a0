package dev.guerdon.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged service in a process of its own, started from a copy outside the checkout. */
public final class Service implements AutoCloseable {
    public static final String ADMIN_KEY = "an-admin-key-for-the-tests";
    private static final Path BUILT = Path.of(
                    System.getProperty("test.application", "target/quarkus-app/quarkus-run.jar"))
            .toAbsolutePath();
    public static final boolean NATIVE = !BUILT.toString().endsWith(".jar");
    private static final Path APPLICATION = copyApplication();
    private static final Pattern LISTENING = Pattern.compile("Listening on: http://127.0.0.1:(\\d+)");

    private final Path log;
    private final Process process;
    private int port;

    /** Launches it, and does not wait. */
    public Service(Map<String, String> settings) throws IOException {
        Path workingDirectory = Scratch.directory();
        log = workingDirectory.resolve("service.log");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                NATIVE
                        ? List.of(APPLICATION.toString(), "-Xmx256m")
                        : List.of(java, "-Xmx256m", "-XX:TieredStopAtLevel=1", "-jar", APPLICATION.toString()));
        builder.environment().keySet().removeIf(name -> name.startsWith("QUARKUS_") || name.startsWith("GUERDON_"));
        builder.environment().put("QUARKUS_HTTP_PORT", "0");
        builder.environment().putAll(settings);
        process = builder.directory(workingDirectory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Scratch.closeAtExit(this);
    }

    public static Service on(Database database) throws IOException {
        return on(database, Map.of("GUERDON_ADMIN_KEY", ADMIN_KEY));
    }

    public static Service on(Database database, Map<String, String> more) throws IOException {
        Map<String, String> settings = new HashMap<>(database.settings());
        settings.putAll(more);
        return new Service(settings);
    }

    private static Path copyApplication() {
        Path copy = Scratch.directory();
        try (Stream<Path> files = Files.walk(BUILT.getParent(), NATIVE ? 1 : Integer.MAX_VALUE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = copy.resolve(BUILT.getParent().relativize(file));
                Files.createDirectories(target.getParent());
                Files.copy(file, target, StandardCopyOption.COPY_ATTRIBUTES);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return copy.resolve(BUILT.getFileName());
    }

    /** Waits until it listens. */
    public synchronized int port() {
        if (port == 0) {
            await().atMost(Duration.ofMinutes(3))
                    .until(() -> !process.isAlive() || LISTENING.matcher(log()).find());
            Matcher listening = LISTENING.matcher(log());
            assertThat(listening.find()).as(this::log).isTrue();
            port = Integer.parseInt(listening.group(1));
        }
        return port;
    }

    public Client anyone() {
        return new Client(port(), Map.of());
    }

    public Client admin() {
        return anyone().withKey(ADMIN_KEY);
    }

    public String log() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int awaitExit() {
        return process.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue();
    }

    public void kill() {
        process.destroyForcibly();
        awaitExit();
    }

    @Override
    public void close() {
        process.destroy();
        awaitExit();
    }
}
