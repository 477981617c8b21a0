package dev.guerdon.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Freezer;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import dev.guerdon.workload.Relay;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What operators really do to a database. Every call is also checked not to give a 500. */
class OperatedDatabaseIT {
    private static Database database;
    private static Relay relay;
    private static Service service;

    private final TestRealm realm = TestRealm.on(service, 1, "{}", false);

    @BeforeAll
    static void start() throws IOException, SQLException {
        database = new Database();
        database.set("default_transaction_isolation", "repeatable read");
        relay = new Relay(database.port());
        service = Service.on(
                database,
                Map.of(
                        "GUERDON_ADMIN_KEY",
                        Service.ADMIN_KEY,
                        "QUARKUS_DATASOURCE_JDBC_URL",
                        "jdbc:postgresql://127.0.0.1:" + relay.port() + "/postgres"));
    }

    @AfterAll
    static void stop() throws IOException {
        service.kill();
        relay.close();
        database.close();
    }

    private Answer grant() {
        return realm.post("/characters/a/grants", "{gold: 1}");
    }

    private static void awaitReadiness(String... states) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(
                        () -> assertThat(service.anyone().get("/q/health/ready").each("/checks", "/data/database"))
                                .containsAnyOf(states));
    }

    /** Many at once, so that they use every pooled connection. */
    private void assertServesAgain() {
        awaitReadiness("reachable");
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() ->
                        assertThat(Together.run(12, i -> grant().status())).containsOnly(200));
        realm.assertBalanced();
    }

    @Test
    void aNewerReleasesMigrationThatAddsAColumnGivesNo500() throws SQLException {
        // The driver prepares a statement on the server at its fifth use on a connection.
        assertThat(Together.run(100, i -> grant().status())).containsOnly(200);
        database.sql("alter table realm_character add column added_later text");

        assertServesAgain();
    }

    @Test
    void anotherDefaultIsolationLevelChangesNothing() {
        Together.run(
                20,
                i -> realm.post("/kills", "{monster: 'slime', killer: 'a', gold: 1}")
                        .is(200));

        realm.get("/characters/a").has("{gold: 20}");
    }

    @Test
    void aReadOnlySpellIsAnOutageThatEndsWithIt() throws SQLException {
        database.set("default_transaction_read_only", "on");
        try {
            awaitReadiness("readOnly");
            grant().refused(503, "databaseUnavailable");
        } finally {
            database.set("default_transaction_read_only", "off");
        }
        assertServesAgain();
    }

    @Test
    void connectionsOpenedReadOnlyDoNotOutliveTheSpell() throws SQLException {
        try (Connection operator = database.connect();
                Statement statement = operator.createStatement()) {
            statement.execute("alter database postgres set default_transaction_read_only = on");
            try {
                relay.pointAt(database);
                awaitReadiness("readOnly", "unreachable");
                Together.run(12, i -> grant().refused(503, "databaseUnavailable"));
            } finally {
                statement.execute("alter database postgres reset default_transaction_read_only");
            }
        }
        assertServesAgain();
    }

    @Test
    void anAddressThatPointsAtAStandbyForAWhileLeavesNoTrace() throws IOException {
        try (Database standby = database.startStandby()) {
            relay.pointAt(standby);
            try {
                Together.run(12, i -> grant().refused(503, "databaseUnavailable"));
                awaitReadiness("readOnly", "unreachable");
            } finally {
                relay.moveTo(database);
            }
            assertServesAgain();
        }
    }

    @Test
    void aCommandOnAFrozenDatabaseGetsA503WhileItIsStillFrozen() throws IOException, SQLException {
        TestRealm keyed = realm.with("Idempotency-Key", "once");
        CompletableFuture<Answer> caught;
        Connection holder =
                database.holding("select 1 from realm_character where realm = '" + realm.id() + "' for update");
        try (holder) {
            caught = CompletableFuture.supplyAsync(() -> keyed.post("/characters/a/grants", "{gold: 7}"));
            database.awaitSomeoneWaitingForALock();
            Freezer freezer = database.freeze();
            try (freezer) {
                caught.orTimeout(45, TimeUnit.SECONDS).join().refused(503, "databaseUnavailable");
                awaitReadiness("unreachable");
            }
        }

        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(
                        () -> keyed.post("/characters/a/grants", "{gold: 7}").has("{balances: {gold: 7}}"));
        assertServesAgain();
        assertThat(service.log()).doesNotContain("ERROR");
    }
}
