package dev.guerdon.limits;

import static dev.guerdon.limits.BusyFirstRelease.LEDGER;
import static dev.guerdon.testing.LongLedger.ENTRIES_A_DAY;
import static dev.guerdon.testing.LongLedger.GOLD_OF_A_KILL;
import static dev.guerdon.testing.LongLedger.GOLD_SPENT;
import static dev.guerdon.testing.LongLedger.KILLS_A_DAY;
import static java.time.ZoneOffset.UTC;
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
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A database of release 1.0.0 with ten million ledger entries. It runs only when named: see docs/testing.md. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class UpgradeLimits {
    private static final TestClock CLOCK = new TestClock();
    private static final LocalDate MIDDLE = LEDGER.firstDay().plusDays(LEDGER.days() / 2);
    private static final String ONE_DAY = "from=" + MIDDLE + "&until=" + MIDDLE.plusDays(1);

    /** Enough that PostgreSQL may change to a generic plan on some connection. */
    private static final int REPEATS = 31;

    private static Database database;
    private static Database secondCopy;
    private static Service service;
    private static TestRealm realm;

    @BeforeAll
    static void loadAndUpgrade() throws IOException, SQLException {
        CLOCK.advance(Duration.between(
                CLOCK.now(), BusyFirstRelease.TODAY.atStartOfDay(UTC).toInstant()));
        database = new Database();
        BusyFirstRelease.loadLedger(database);
        database.sql("vacuum analyze");
        secondCopy = database.startStandby();
        assertThat(secondCopy.sql("select pg_promote()")).containsExactly("t");
        BusyFirstRelease.loadKills(database);
        database.sql("vacuum analyze kill, idempotency, vote, event");
        database.sql("checkpoint");
        System.out.printf("RESULT %s%n", database.sql("""
        select format('%s entries, %s kills, %s answers, %s votes and %s events, in %s', (select count(*) from ledger_entry),
            (select count(*) from kill), (select count(*) from idempotency), (select count(*) from vote),
            (select count(*) from event), pg_size_pretty(pg_database_size(current_database())))"""));
        service = Service.on(database, CLOCK.settings());
        realm = new TestRealm(LEDGER.realm(), service.anyone().withKey(BusyFirstRelease.gameKey()));
        database.awaitIdle(CLOCK);
    }

    @AfterAll
    static void close() throws IOException {
        service.close();
        database.close();
        secondCopy.close();
    }

    @Test
    @Order(1)
    void itMigratesInFiftySeconds() throws SQLException {
        assertThat(number(database, "select count(*) from ledger_entry")).isGreaterThan(10_000_000);
        Duration taken = migrations(database);
        report("the migrations", taken);
        assertThat(taken).isLessThan(Duration.ofSeconds(50));
    }

    @Test
    @Order(2)
    void theMigrationAdoptsIndexesThatAnOperatorHasBuilt() throws IOException, SQLException {
        List<String> built = new ArrayList<>();
        for (String partition : partitions(secondCopy, "ledger_entry")) {
            secondCopy.sql("create index concurrently %1$s_prepared on %1$s (realm, at)".formatted(partition));
            built.add(partition + "_prepared");
        }
        try (Service upgraded = Service.on(secondCopy, CLOCK.settings())) {
            upgraded.port();
        }
        // It also has those of the partitions that the service has just made for the coming months.
        assertThat(partitions(secondCopy, "ledger_by_time")).containsAll(built);
        Duration taken = migrations(secondCopy);
        report("the migrations, with the indexes built beforehand", taken);
        assertThat(taken).isLessThan(Duration.ofSeconds(1));
    }

    @Test
    @Order(3)
    void aDaysReportReadsThatDayAlone() {
        long read = entriesReadBy(
                "/economy?" + ONE_DAY,
                report -> report.has(
                        "{rows: [{key: 'kill', in: %d, out: 0}, {key: 'consumption', in: 0, out: %d}]}",
                        KILLS_A_DAY * GOLD_OF_A_KILL, KILLS_A_DAY * GOLD_SPENT));
        // The planner may look at a few more, to find the ends of an index.
        assertThat(read).isBetween((long) ENTRIES_A_DAY, ENTRIES_A_DAY + 100L);
    }

    @Test
    @Order(4)
    void aPageOfADaysLedgerFetchesNoMoreThanThatDay() throws SQLException {
        long last = number(
                database, "select max(id) from ledger_entry where at < '%s 00:00Z'".formatted(MIDDLE.plusDays(1)));
        long read = entriesReadBy("/ledger?limit=100&" + ONE_DAY, page -> {
            assertThat(page.number("/items/0/id")).isEqualTo(last);
            assertThat(page.each("/items", "/at")).hasSize(100).allMatch(at -> at.startsWith(MIDDLE.toString()));
        });
        assertThat(read).isBetween(100L, ENTRIES_A_DAY + 100L);
    }

    @Test
    @Order(5)
    void theReportsOfAllTimeHaveEveryEntry() throws SQLException {
        long recorded = number(
                database,
                "select sum(quantity) from ledger_entry where realm = 'avalon' and cause = 'kill' and asset = 'gold' and at < '%s 00:00Z'"
                        .formatted(LEDGER.firstDay()));
        long kills = (long) LEDGER.days() * KILLS_A_DAY;
        timed("/economy?limit=1").has("{rows: [{key: 'kill', in: %d}]}", recorded + kills * GOLD_OF_A_KILL);
        timed("/economy?limit=1&by=character")
                .has("{rows: [{key: 'hunter-0000-0', in: %d}]}", kills / 100 * GOLD_OF_A_KILL / 5);
        assertThat(timed("/economy?by=day&limit=" + LEDGER.days()).each("/rows", "/in"))
                .hasSize(LEDGER.days())
                .containsOnly(Integer.toString(KILLS_A_DAY * GOLD_OF_A_KILL));
    }

    /** The first is an ordinary character. The second has been in one kill in a hundred. */
    @ParameterizedTest
    @ValueSource(strings = {"hunter-0777-0", "hunter-0000-0"})
    @Order(6)
    void anErasureEndsWithinAMinute(String id) throws SQLException {
        long entries = entriesOf(id);
        assertThat(entries).isPositive();
        long startedAtNanos = System.nanoTime();
        String alias =
                realm.post("/characters/" + id + "/erasure", "{}").is(200).text("/alias");
        report("the answer to the erasure of " + id, since(startedAtNanos));
        realm.put("/characters/" + id, "{}").refused(409, "erasureInProgress");
        await().atMost(Duration.ofMinutes(10))
                .pollInterval(Duration.ofMillis(500))
                .until(() -> realm.put("/characters/" + id, "{}").status() == 200);
        Duration taken = since(startedAtNanos);
        report("the erasure of %s, who had %d entries".formatted(id, entries), taken);

        assertThat(entriesOf(id)).isZero();
        // Its gold and its tusks have also gone to the sink.
        assertThat(entriesOf(alias)).isEqualTo(entries + 2);
        for (String text : List.of(
                "answer from kill",
                "answer from idempotency",
                "data::text from event",
                "vote::text from vote",
                "owner from audit_sum")) {
            assertThat(number(
                            database,
                            "select count(*) from (select %s) stored (text) where text like '%%%s%%'"
                                    .formatted(text, id)))
                    .as(text)
                    .isZero();
        }
        assertThat(taken).isLessThan(Duration.ofMinutes(1));
    }

    @Test
    @Order(7)
    void theAuditBalances() {
        realm.assertBalanced();
    }

    private static long entriesOf(String id) throws SQLException {
        return number(database, "select count(*) from ledger_entry where '" + id + "' in (from_owner, to_owner)");
    }

    private static List<String> partitions(Database in, String of) throws SQLException {
        return in.sql("select inhrelid::regclass from pg_inherits where inhparent = '" + of + "'::regclass");
    }

    /** Of all that came after release 1.0.0, as Flyway timed them. */
    private static Duration migrations(Database in) throws SQLException {
        return Duration.ofMillis(
                number(in, "select sum(execution_time) from flyway_schema_history where installed_rank > 5"));
    }

    /** How many rows of the ledger PostgreSQL says that it read for one such request, on average. */
    private static long entriesReadBy(String path, Consumer<Answer> check) {
        long before = entriesRead();
        List<Duration> times = new ArrayList<>();
        while (times.size() < REPEATS) {
            Answer answer = realm.get(path);
            times.add(Duration.ofMillis(answer.response().time()));
            check.accept(answer);
        }
        long read = (entriesRead() - before) / REPEATS;
        report(
                "%s, which read %d entries".formatted(path, read),
                times.stream().sorted().toList().get(REPEATS / 2));
        return read;
    }

    /** An idle connection keeps its counts to itself for up to ten seconds. */
    private static long entriesRead() {
        String sql =
                "select sum(seq_tup_read + idx_tup_fetch) from pg_stat_user_tables where relname like 'ledger_entry_%'";
        AtomicLong last = new AtomicLong(-1);
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofSeconds(1))
                .during(Duration.ofSeconds(10))
                .until(() -> {
                    long now = number(database, sql);
                    return last.getAndSet(now) == now;
                });
        return last.get();
    }

    private static Answer timed(String path) {
        Answer answer = realm.get(path);
        report(path, Duration.ofMillis(answer.response().time()));
        return answer;
    }

    private static long number(Database in, String sql) throws SQLException {
        return Long.parseLong(in.sql(sql).get(0));
    }

    private static Duration since(long nanos) {
        return Duration.ofNanos(System.nanoTime() - nanos);
    }

    private static void report(String what, Duration taken) {
        System.out.printf("RESULT %s: %d ms%n", what, taken.toMillis());
    }
}
