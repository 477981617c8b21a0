package dev.guerdon.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OutageIT {
    private static Answer sprint(Client client, String rulesets) {
        return client.post(
                "/v1/simulate", "{%s, scenario: {action: 'sprint', actor: {level: 1, race: 'angel'}}}", rulesets);
    }

    @Test
    void simulatingACachedVersionMakesNoQuery() throws IOException, SQLException {
        String name = Shared.newRuleset("{}");
        Client designer = Shared.SECOND
                .anyone()
                .withKey(Shared.admin()
                        .post("/v1/keys", "{name: 'd', role: 'designer'}")
                        .text("/key"));
        sprint(designer, "ruleset: '" + name + "'").is(200);

        Shared.awaitIdle();
        long startedAt = System.nanoTime();
        List<List<String>> transactions = Shared.DATABASE.transactionsDuring(() -> {
            for (int i = 0; i < 200; i++) {
                sprint(designer, "ruleset: '" + name + "', compareTo: {overrides: {xp: {minimumGain: " + i + "}}}")
                        .is(200);
            }
        });
        long pollsOfThreeTablesByTwoInstances =
                6 * (Duration.ofNanos(System.nanoTime() - startedAt).toMillis() / TableSnapshot.POLL_MILLIS + 1);
        List<String> statements = transactions.stream().flatMap(List::stream).toList();
        assertThat(statements)
                .isNotEmpty()
                .allMatch(
                        statement -> statement.matches(
                                "(set transaction|select (set_config|number.* from revision|distinct realm from (event_outbox|erasure)|(distinct|count).* from timer)).*"));
        assertThat(statements.stream()
                        .filter(statement -> statement.contains("revision"))
                        .count())
                .isLessThanOrEqualTo(pollsOfThreeTablesByTwoInstances);
    }

    @Test
    void withTheDatabaseStoppedSimulationsGoOnAndWritesWait() throws IOException {
        try (Database database = new Database();
                Service service = Service.on(
                        database, Map.of("GUERDON_ADMIN_KEY", Service.ADMIN_KEY, "GUERDON_OFFLINE_KEY_GRACE", "8s"))) {
            service.admin()
                    .post("/v1/rulesets", "{name: 'secret', overrides: {xp: {sources: {sprint: {actor: 9}}}}}")
                    .is(201);
            Client designer = service.anyone()
                    .withKey(service.admin()
                            .post("/v1/keys", "{name: 'd', role: 'designer'}")
                            .text("/key"));
            database.stop();

            sprint(designer, "ruleset: 'secret'").has("{actor: {xp: 9}}");
            sprint(service.anyone(), "overrides: {xp: {minimumGain: 6}}").has("{actor: {xp: 6}}");
            assertThat(service.admin()
                            .post("/v1/rulesets", "{name: 'late'}")
                            .refused(503, "databaseUnavailable")
                            .header("Retry-After"))
                    .isNotBlank();
            service.admin().get("/v1/keys").refused(503, "databaseUnavailable");
            await().untilAsserted(() -> assertThat(service.anyone()
                            .get("/q/health/ready")
                            .has("{status: 'UP'}")
                            .each("/checks", "/data/database"))
                    .contains("unreachable"));

            sprint(service.anyone(), "ruleset: 'unheard-of'").refused(503, "databaseUnavailable");
            service.anyone().withKey("unheard-of").get("/v1/keys").refused(503, "databaseUnavailable");

            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> sprint(designer, "ruleset: 'secret'").refused(503, "databaseUnavailable"));
            sprint(designer, "ruleset: 'default'").has("{actor: {xp: 4}}");

            database.start();
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() ->
                            designer.post("/v1/rulesets", "{name: 'late'}").is(201));
        }
    }

    @Test
    void afterKillingTheServiceAndItsDatabaseEveryVersionIsThere() throws IOException {
        try (Database database = new Database()) {
            Service killed = Service.on(database);
            PublishedVersions published = new PublishedVersions(killed.admin());
            killed.kill();
            database.kill();

            database.start();
            try (Service restarted = Service.on(database)) {
                published.assertAllAreIn(restarted.admin());
            }
        }
    }
}
