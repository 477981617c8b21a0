package dev.guerdon.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.guerdon.platform.embedded.PostgresCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A real PgBouncer in transaction mode, in front of a test's database. */
public final class Pooler implements AutoCloseable {
    private static final Optional<Path> PROGRAM = Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":", -1))
            .map(folder -> Path.of(folder, "pgbouncer"))
            .filter(Files::isExecutable)
            .findFirst();

    private final int port = PostgresCluster.freePort();
    private final Process process;

    /** Skips the test where PgBouncer is not installed, unless -Dtest.strict=true. */
    public Pooler(Database database) throws IOException {
        assumeTrue(PROGRAM.isPresent() || Boolean.getBoolean("test.strict"), "pgbouncer is not installed");
        Path directory = Scratch.directory();
        Files.writeString(
                directory.resolve("users.txt"),
                "\"%s\" \"%s\"%n"
                        .formatted(
                                PostgresCluster.USER, database.clientSettings().get("PGPASSWORD")));
        Files.writeString(directory.resolve("pgbouncer.ini"), """
                [databases]
                * = host=127.0.0.1 port=%d
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = scram-sha-256
                auth_file = users.txt
                pool_mode = transaction
                ignore_startup_parameters = extra_float_digits
                """.formatted(database.port(), port));
        List<String> command = new ArrayList<>(List.of(PROGRAM.orElseThrow().toString(), "pgbouncer.ini"));
        if (System.getProperty("user.name").equals("root")) {
            // Like PostgreSQL, it will not run as root.
            command.addAll(0, List.of("unshare", "--user"));
        }
        Path log = directory.resolve("log");
        process = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Scratch.closeAtExit(this);
        await().untilAsserted(() -> assertThat(log).content().contains("process up"));
    }

    /** As the manual gives it. */
    public String url() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + PostgresCluster.DATABASE + "?prepareThreshold=0";
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
