package dev.guerdon.platform.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.guerdon.platform.database.PublishedVersions;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Scratch;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Wire;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class EmbeddedDatabaseIT {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final Path data = Scratch.directory().resolve("the game's data");
    private final Map<String, String> settings = Map.of("GUERDON_DATA_DIR", data.toString());

    private ProcessHandle server() throws IOException {
        return ProcessHandle.of(Long.parseLong(Files.readAllLines(data.resolve("database/postmaster.pid"))
                        .get(0)))
                .orElseThrow();
    }

    private Client admin(Service service) throws IOException {
        return service.anyone()
                .withKey(Files.readString(data.resolve("admin.key")).strip());
    }

    @Test
    void theNativeExecutableSaysThatItNeedsAUrl() throws IOException {
        assumeTrue(Service.NATIVE);
        Service service = new Service(settings);
        assertThat(service.awaitExit()).isNotZero();
        assertThat(service.log()).contains("QUARKUS_DATASOURCE_JDBC_URL").doesNotContain("\tat ");
    }

    @Test
    void itIsDurablePrivateAndSurvivesEveryKindOfKill() throws IOException, SQLException {
        assumeFalse(Service.NATIVE);
        Service first = new Service(settings);
        PublishedVersions published = new PublishedVersions(admin(first));
        assertDurableAndPrivate();

        Service intruder = new Service(settings);
        assertThat(intruder.awaitExit()).isNotZero();
        assertThat(intruder.log())
                .contains("another instance is using that directory")
                .doesNotContain("\tat ");
        admin(first).get("/v1/keys").is(200);

        first.kill();
        Database.killTree(server());
        Service second = new Service(settings);
        published.assertAllAreIn(admin(second));

        ProcessHandle orphan = server();
        second.kill();
        assertThat(orphan.info().command()).isPresent();
        try (Service third = new Service(settings)) {
            published.assertAllAreIn(admin(third));
            assertThat(orphan.info().command()).isEmpty();
        }
        assertThat(data.resolve("database/postmaster.pid")).doesNotExist();
    }

    @Test
    void aServerThatDiesComesBackAsSoonAsItCanUnlessTheServiceIsStopping() throws IOException, SQLException {
        assumeFalse(Service.NATIVE);
        Service service = new Service(Map.of("GUERDON_DATA_DIR", data.toString(), "QUARKUS_SHUTDOWN_DELAY", "3s"));
        Client admin = admin(service);
        PublishedVersions published = new PublishedVersions(admin);

        Database.killTree(server());
        awaitWrites(admin);
        published.assertAllAreIn(admin);
        assertDurableAndPrivate();

        // Like a full disk, a bad setting fails every start until someone mends it.
        Path serverSettings = data.resolve("database/postgresql.auto.conf");
        Files.writeString(serverSettings, "shared_buffers = 'plenty'\n");
        Database.killTree(server());
        await().atMost(PATIENCE).until(() -> service.log().contains("cannot start yet"));
        Files.writeString(serverSettings, "");
        awaitWrites(admin);

        long startsBeforeStopping = serverStarts();
        service.terminate();
        await().atMost(PATIENCE).until(() -> isStopping(service));
        Database.killTree(server());
        service.awaitExit();
        assertThat(serverStarts()).isEqualTo(startsBeforeStopping).isEqualTo(3);
        assertThat(data.resolve("database/postmaster.pid")).doesNotExist();
    }

    private static void awaitWrites(Client admin) {
        await().atMost(PATIENCE)
                .until(() -> admin.post("/v1/keys", "{name: 'after', role: 'designer'}")
                                .status()
                        == 201);
    }

    private static boolean isStopping(Service service) throws IOException {
        return new Wire()
                        .send(service.management(), "GET", "/q/health/ready", null)
                        .statusCode()
                == 503;
    }

    private long serverStarts() throws IOException {
        return Files.readAllLines(data.resolve("database.log")).stream()
                .filter(line -> line.contains("starting PostgreSQL"))
                .count();
    }

    @Test
    void dataOfAnotherMajorVersionIsRefusedWithTheStepsToTake() throws IOException {
        assumeFalse(Service.NATIVE);
        Path cluster = Files.createDirectories(data.resolve("database"));
        Files.writeString(cluster.resolve("PG_VERSION"), "17\n");
        Files.writeString(data.resolve("database.password"), "kept\n");

        Service service = new Service(settings);

        assertThat(service.awaitExit()).isNotZero();
        assertThat(service.log())
                .contains("written by PostgreSQL 17", "has PostgreSQL 18", "pg_dump", "restore the backup")
                .doesNotContain("\tat ");
        assertThat(cluster.resolve("PG_VERSION")).hasContent("17");
        assertThat(data.resolve("database.password")).hasContent("kept");
    }

    private void assertDurableAndPrivate() throws IOException, SQLException {
        Properties access = new Properties();
        access.load(new ByteArrayInputStream(Files.readAllBytes(data.resolve("pg_service.conf"))));
        String url = "jdbc:postgresql://127.0.0.1:" + access.get("port") + "/postgres";
        try (Connection connection = DriverManager.getConnection(url, "guerdon", access.getProperty("password"));
                ResultSet row = connection
                        .createStatement()
                        .executeQuery(
                                "select current_setting('fsync'), current_setting('synchronous_commit'), current_setting('listen_addresses')")) {
            row.next();
            assertThat(List.of(row.getString(1), row.getString(2), row.getString(3)))
                    .containsExactly("on", "on", "127.0.0.1");
        }
        assertThatThrownBy(() -> DriverManager.getConnection(url, "guerdon", "guess"))
                .hasMessageContaining("password authentication failed");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data)))
                .isEqualTo("rwx------");
    }
}
