package dev.guerdon.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Freezer;
import dev.guerdon.testing.Pooler;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class FrozenInstanceIT {
    @Test
    void whatAFrozenInstanceHoldsIsFreedAndItCommitsNothingOnceThawed() throws IOException, SQLException {
        freezeInTheMiddleOfAGrant(Shared.DATABASE, Shared.SECOND, Shared.FIRST);
    }

    @Test
    void theSameHoldsBehindPgBouncerOnADatabaseThatIsMigratedThroughIt() throws IOException, SQLException {
        try (Database database = new Database();
                Pooler pooler = new Pooler(database)) {
            database.set("default_transaction_isolation", "serializable");
            Map<String, String> settings =
                    Map.of("GUERDON_ADMIN_KEY", Service.ADMIN_KEY, "QUARKUS_DATASOURCE_JDBC_URL", pooler.url());
            try (Service one = Service.on(database, settings);
                    Service other = Service.on(database, settings)) {
                TestRealm realm = freezeInTheMiddleOfAGrant(database, one, other);

                Together.run(
                        20,
                        i -> realm.via(i % 2 == 0 ? one : other)
                                .post("/kills", "{monster: 'ettin', killer: 'a', gold: 1}")
                                .is(200));
                realm.get("/characters/a").has("{gold: 27}");
                assertThat(realm.events("killPaid")).hasSize(20);
                realm.assertBalanced();
            }
        }
    }

    @CanIgnoreReturnValue
    private static TestRealm freezeInTheMiddleOfAGrant(Database database, Service victim, Service survivor)
            throws SQLException {
        TestRealm realm = TestRealm.on(survivor, 2, "{}", false);
        TestRealm keyed = realm.with("Idempotency-Key", "once");
        realm.via(victim).post("/characters/b/grants", "{gold: 1}").is(200);
        CompletableFuture<HttpResponse<String>> caught;
        Freezer freezer;
        Connection holder = database.holding(
                "select 1 from realm_character where id = 'a' and realm = '" + realm.id() + "' for update");
        try (holder) {
            caught = new Wire()
                    .start(
                            keyed.via(victim).game(),
                            "POST",
                            "/v1/realms/" + realm.id() + "/characters/a/grants",
                            "{\"gold\": 7}");
            database.awaitSomeoneWaitingForALock();
            freezer = new Freezer(victim.process());
        }
        try (freezer) {
            realm.post("/characters/b/grants", "{gold: 1}").is(200);
            keyed.post("/characters/a/grants", "{gold: 7}").refused(503, "busy");
            await().atMost(Duration.ofSeconds(30))
                    .untilAsserted(() ->
                            keyed.post("/characters/a/grants", "{gold: 7}").is(200));
        }

        assertThat(caught.join().statusCode()).isEqualTo(503);
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> realm.via(victim).get("/characters/a").has("{gold: 7}"));
        return realm;
    }
}
