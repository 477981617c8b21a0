package dev.guerdon.live.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What is stored of old records, and for how long. */
class RetentionIT {
    private static final String KILL = "{monster: 'dummy', killer: 'a', gold: 9, killId: 'named'}";

    private final TestClock clock = new TestClock();

    private Service start(Database database, String setting, String value) throws IOException {
        Map<String, String> settings = clock.settingsWithBusyHousekeeping();
        settings.put(setting, value);
        return Service.on(database, settings);
    }

    @Test
    void recordsStayUntilARetentionIsSetAndAKillIdPaysOnceEvenThen() throws IOException, SQLException {
        try (Database database = new Database()) {
            TestRealm realm;
            String vote;
            String collected;
            String waiting;
            try (Service service = Service.on(database, clock.settingsWithBusyHousekeeping())) {
                realm = TestRealm.on(service, 2, TestRealm.dropping("item: 'starStone'"), false);
                String first = realm.post("/kills", KILL).is(200).text();
                vote = realm.openVote();
                collected = realm.placeForgeOrder();
                waiting = realm.placeForgeOrder();
                clock.advance(Duration.ofDays(1));
                database.awaitIdle(clock);
                realm.post(collected + "/collection", "{}").is(200);
                clock.advance(Duration.ofDays(59));
                await().until(() -> database.sql("select id from kill").equals(List.of("named")));
                database.awaitIdle(clock);

                assertThat(realm.get("/kills/named").text()).isEqualTo(first);
                realm.get(vote).has("{open: false}");
                realm.post(collected + "/collection", "{}").refused(409, "forgeOrderCollected");
            }

            try (Service service = start(database, "GUERDON_RECORD_RETENTION", "90d")) {
                TestRealm later = realm.via(service);
                later.post("/kills", KILL.replace("named", "recent")).is(200);
                later.get("/kills/named").is(200);
                List<String> statements = database
                        .transactionsDuring(() -> {
                            clock.advance(Duration.ofDays(89));
                            await().untilAsserted(() -> {
                                later.get("/kills/named").refused(404, "killNotFound");
                                later.get(vote).refused(404, "voteNotFound");
                                later.post(collected + "/collection", "{}").refused(404, "forgeOrderNotFound");
                            });
                        })
                        .stream()
                        .flatMap(List::stream)
                        .filter(statement -> statement.matches("(delete|update) .*"))
                        .toList();
                assertThat(statements)
                        .hasSizeGreaterThanOrEqualTo(3)
                        .allMatch(statement -> statement.contains("where realm = $"));

                String gold = later.get("/characters/a").text("/gold");
                assertThat(later.post("/kills", KILL)
                                .refused(409, "killAlreadyPaid")
                                .text("/detail"))
                        .contains("no longer kept");
                later.get("/characters/a").has("{gold: %s}", gold);
                later.get("/kills/recent").is(200);
                later.post(waiting + "/collection", "{}").is(200);
                later.assertBalanced();
            }

            try (Service tooShort = start(database, "GUERDON_RECORD_RETENTION", "14d")) {
                assertThat(tooShort.awaitExit()).isNotZero();
                assertThat(tooShort.log()).contains("GUERDON_RECORD_RETENTION must be at least 15d");
            }
        }
    }

    @Test
    void anUpgradedDatabaseIsWrittenCompactlyOnlyOnceTheOperatorSaysSo() throws IOException, SQLException {
        try (Database database = new Database()) {
            database.sql(Files.readString(Path.of("src/test/resources/releases/1.0.0/database.sql")));
            Map<String, String> answers = new LinkedHashMap<>();
            TestRealm realm = null;
            for (String release : List.of("1.0.0", "1.1.0", "")) {
                try (Service service = start(database, "GUERDON_UPGRADED_TO", release)) {
                    realm = realm == null
                            ? TestRealm.on(service, 1, TestRealm.dropping("item: 'tusk'"), false)
                            : realm.via(service);
                    String id = "under-" + release;
                    answers.put(
                            id,
                            realm.with("Idempotency-Key", id)
                                    .post("/kills", KILL.replace("named", id))
                                    .is(200)
                                    .text());

                    for (Map.Entry<String, String> first : answers.entrySet()) {
                        Answer retry = realm.with("Idempotency-Key", first.getKey())
                                .post("/kills", KILL.replace("named", first.getKey()));
                        assertThat(retry.text()).isEqualTo(first.getValue());
                        assertThat(retry.header("Idempotent-Replayed")).isEqualTo("true");
                        assertThat(retry.header("Transaction-Id")).isNotBlank();
                        realm.with("Idempotency-Key", first.getKey())
                                .post("/kills", KILL)
                                .refused(422, "idempotencyKeyReused");
                    }
                    realm.get("/characters/a").has("{gold: %d}", 9 * answers.size());
                }
            }
            assertThat(database.sql("select id from kill where packed is not null and answer = ''"))
                    .containsExactlyInAnyOrder("under-1.1.0", "under-");
            assertThat(database.sql("select key from idempotency where packed is null and answer = ''"))
                    .containsExactlyInAnyOrder("under-1.1.0", "under-");
        }
    }
}
