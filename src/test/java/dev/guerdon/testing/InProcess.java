package dev.guerdon.testing;

import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import io.restassured.RestAssured;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/**
 * Gives a {@code @QuarkusTest} a real PostgreSQL. The service then runs inside the test's JVM, with no packaging, and
 * the test can call it over HTTP or inject its beans.
 */
public final class InProcess implements QuarkusTestResourceLifecycleManager {
    private Database database;

    /** As {@link TestRealm#of}. */
    public static TestRealm realm(int characters, String overrides) {
        return TestRealm.on(new Client(RestAssured.port, Map.of()), characters, overrides, false);
    }

    @Override
    public Map<String, String> start() {
        try {
            database = new Database();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> given = database.settings();
        return Map.of(
                "quarkus.datasource.jdbc.url", given.get("QUARKUS_DATASOURCE_JDBC_URL"),
                "quarkus.datasource.username", given.get("QUARKUS_DATASOURCE_USERNAME"),
                "quarkus.datasource.password", given.get("QUARKUS_DATASOURCE_PASSWORD"),
                "quarkus.http.test-port", "0",
                "guerdon.admin-key", Service.ADMIN_KEY);
    }

    @Override
    public void stop() {
        try {
            database.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
