package dev.guerdon.live.realm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WrongClockIT {
    private static final TestClock CLOCK = new TestClock();
    private static Database database;
    private static Service service;

    private TestRealm realm;

    @BeforeAll
    static void start() throws IOException {
        database = new Database();
        service = Service.on(database, CLOCK.settingsWithBusyHousekeeping());
    }

    @AfterAll
    static void stop() throws IOException {
        service.kill();
        database.close();
    }

    @BeforeEach
    void createRealm() {
        setClock(0);
        realm = TestRealm.on(service, 1, "{}", false);
    }

    private static void setClock(int daysAhead) {
        CLOCK.advance(Duration.between(CLOCK.now(), Instant.now().plus(Duration.ofDays(daysAhead))));
    }

    private Answer grant() {
        return realm.with("Idempotency-Key", "once").post("/characters/a/grants", "{gold: 7}");
    }

    /** A really old record shows when a round has begun and ended. */
    private static void awaitHousekeeping() throws SQLException {
        for (int round = 0; round < 2; round++) {
            database.sql("insert into idempotency values ('other', 'old', '', '', '2000-01-01')");
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> database.sql("select 1 from idempotency where key = 'old'")
                            .isEmpty());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 400})
    void aClockThatRunsAheadPrunesNothing(int days) throws SQLException {
        grant().is(200);
        String kill =
                realm.post("/kills", "{monster: 'slime', killer: 'a', gold: 0}").text("/id");

        setClock(days);
        awaitHousekeeping();
        setClock(0);

        assertThat(grant().header("Idempotent-Replayed")).isEqualTo("true");
        realm.get("/characters/a").has("{gold: 7}");
        realm.get("/kills/" + kill).is(200);
        realm.get("/events?after=0&limit=2").has("{items: [{type: 'transactionPosted'}, {type: 'killPaid'}]}");
    }

    @Test
    void aCommandUnderAClockThatIsBehindIsStillRemembered() throws SQLException {
        setClock(-20);
        grant().is(200);
        setClock(0);
        awaitHousekeeping();

        grant().is(200);
        realm.get("/characters/a").has("{gold: 7}");
    }

    @Test
    void noPartitionOfTheLedgerCanBeEmptied() throws SQLException {
        assertThat(database.sql(
                        "select inhrelid::regclass from pg_inherits where inhparent = 'ledger_entry'::regclass"))
                .isNotEmpty()
                .allSatisfy(partition -> assertThatThrownBy(() -> database.sql("truncate " + partition))
                        .hasMessageContaining("append-only"));
    }

    @Test
    void aCommandIsPaidInAMonthThatHousekeepingHasNotSeen() throws IOException {
        TestClock jumping = new TestClock();
        try (Service seldomTidied = Service.on(database, jumping.settings())) {
            realm = realm.via(seldomTidied);
            jumping.advance(Duration.ofDays(155));
            grant().has("{balances: {gold: 7}}");
            jumping.advance(Duration.ofDays(-1000));
            realm.post("/characters/a/grants", "{gold: 1}").has("{balances: {gold: 8}}");
            realm.assertBalanced();
        }
    }

    @Test
    void pruningThatFailsOnAFullDiskIsLoggedInOneLine() throws SQLException {
        database.sql("""
                create function full_disk() returns trigger language plpgsql as $$
                begin perform nextval('attempts'); raise exception 'No space left on device' using errcode = 'disk_full'; end $$;
                create sequence attempts;
                create trigger full_disk before delete on idempotency for each statement execute function full_disk();
                insert into idempotency (realm, key, fingerprint, answer, at) values ('full', 'old', '', '{}', '2000-01-01')""");
        try {
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> Integer.parseInt(database.sql("select last_value from attempts")
                                    .get(0))
                            > 3);
        } finally {
            database.sql("drop trigger full_disk on idempotency");
        }

        // Two if a minute has just ended.
        assertThat(service.log().lines().filter(line -> line.contains("No space left on device")))
                .hasSizeBetween(1, 2)
                .allMatch(line -> line.contains("idempotency-pruning"));
    }
}
