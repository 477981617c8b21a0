package dev.guerdon.platform.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.guerdon.platform.database.PublishedVersions;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Scratch;
import dev.guerdon.testing.Service;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class EmbeddedDatabaseIT {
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
