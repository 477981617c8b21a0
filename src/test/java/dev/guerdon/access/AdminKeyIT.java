package dev.guerdon.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Database;
import dev.guerdon.testing.Scratch;
import dev.guerdon.testing.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AdminKeyIT {
    @Test
    void theFirstStartMakesAKeyAndTheConfiguredOneIsReadAtEveryStart() throws IOException {
        Path data = Scratch.directory().resolve("data");
        try (Database database = new Database()) {
            try (Service service =
                    Service.on(database, Map.of("GUERDON_DATA_DIR", data.toString(), "GUERDON_ADMIN_KEY", "first"))) {
                service.anyone().withKey("first").get("/v1/keys").has("{items: []}");
                assertThat(data).doesNotExist();
                assertLastWords(service, "the value of GUERDON_ADMIN_KEY");
            }
            try (Service service = Service.on(database, Map.of("GUERDON_DATA_DIR", data.toString()))) {
                service.anyone().withKey("first").get("/v1/keys").refused(401, "invalidKey");
                String made = Files.readString(data.resolve("admin.key")).strip();
                service.anyone().withKey(made).get("/v1/keys").has("{items: [{role: 'admin'}]}");
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data.resolve("admin.key"))))
                        .isEqualTo("rw-------");
                assertThat(service.log()).contains("admin.key").doesNotContain(made);
                assertLastWords(service, "in " + data.resolve("admin.key"));
            }
            Files.writeString(data.resolve("admin.key"), "the key of another database");
            try (Service service = Service.on(database, Map.of("GUERDON_DATA_DIR", data.toString()))) {
                assertLastWords(service, "one that was made earlier for this database");
            }
        }
    }

    private static void assertLastWords(Service service, String whereTheKeyIs) {
        String line =
                "The workbench is at http://127.0.0.1:" + service.port() + " and the admin key is " + whereTheKeyIs;
        await().untilAsserted(() -> assertThat(service.log().strip()).endsWith(line));
    }
}
