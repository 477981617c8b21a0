package dev.guerdon.live.realm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class HousekeepingIT {
    @Test
    void timePassesOverCheckpointsKeysEventsAndPartitions() throws IOException, SQLException {
        TestClock clock = new TestClock();
        try (Database database = new Database();
                Service service = Service.on(database, clock.settingsWithBusyHousekeeping())) {
            TestRealm realm = TestRealm.on(service, 1, "{}", false);
            Supplier<Answer> turn =
                    () -> realm.with("Idempotency-Key", "turn").post("/xp-awards", "{action: 'turn', actor: 'a'}");
            turn.get().is(200);

            await().untilAsserted(() -> realm.get("/audit").has("{balanced: true, entriesRead: 0}"));
            realm.get("/audit?full=true").has("{balanced: true, entriesRead: 2}");
            database.sql("update holding set quantity = quantity + 1");
            realm.get("/audit").has("{balanced: false}");
            database.sql("update holding set quantity = quantity - 1");

            clock.advance(Duration.ofDays(14));
            await().during(Duration.ofSeconds(2))
                    .untilAsserted(() ->
                            assertThat(turn.get().header("Idempotent-Replayed")).isEqualTo("true"));

            clock.advance(Duration.ofDays(200));
            await().untilAsserted(() -> realm.get("/events?after=0").refused(410, "cursorPruned"));
            // A record is also dated by the database's clock, which a test cannot move.
            database.sql("update idempotency set at = '" + clock.now().minus(Duration.ofDays(16)) + "'");
            await().until(() -> database.sql("select key from idempotency").isEmpty());
            turn.get().has("{actor: {balances: {xp: 2}}}");
            realm.get("/events").has("{items: [{number: 2}]}");
            realm.post("/kills", "{monster: 'slime', killer: 'a', killId: 'named'}")
                    .is(200);
            realm.post("/kills", "{monster: 'slime', killer: 'a'}").is(200);
            clock.advance(Duration.ofDays(31));
            await().until(() -> database.sql("select id from kill").equals(List.of("named")));
            assertThat(database.sql("select distinct tableoid::regclass::text from ledger_entry where asset = 'xp'"))
                    .hasSize(2);
            realm.assertBalanced();

            // More entries than a checkpoint sums at once.
            database.sql("""
        with entries as (insert into ledger_entry (realm, at, cause, ruleset, from_kind, from_owner, to_kind, to_owner, asset, key, quantity)
          select '%1$s', '%2$s', 'grant', 'default@1', 'source', 'grants', 'character', 'a', 'material', 'dust', 1 from generate_series(1, 100001))
        insert into holding values ('%1$s', 'character', 'a', 'material', 'dust', 100001)""".formatted(realm.id(), clock.now()));
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> realm.get("/audit").has("{balanced: true, entriesRead: 0}"));
        }
    }
}
