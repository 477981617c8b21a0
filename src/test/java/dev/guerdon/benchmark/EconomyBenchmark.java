package dev.guerdon.benchmark;

import static dev.guerdon.testing.Json.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Launch;
import dev.guerdon.testing.LongLedger;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Moving characters in, against doing so call by call, and a day's report, against the same with ten times the history. */
class EconomyBenchmark {
    private static final int CHARACTERS = 50_000;
    private static final int IN_AN_IMPORT = 1000;
    private static final int CONNECTIONS = 8;
    private static final int IMPORT_ROUNDS = Integer.getInteger("benchmark.rounds", 1);
    private static final String PROFILE = "\"level\": 5, \"race\": \"angel\"";
    private static final String BELONGINGS = """
        "gold": %d, "materials": {"iron": 3}, "items": [{"item": {"base": "tusk"}, "quantity": 5}, {"item": {"base": "longSword"}}]""";

    private static final int REPORT_ROUNDS = 5;
    private static final int REPORTS_IN_A_ROUND = 20;
    private static final LocalDate END_OF_HISTORY = LocalDate.of(2020, 4, 1);
    private static final String ONE_DAY = "/economy?from=2020-03-27&until=2020-03-28&by=";

    private final Wire wire = new Wire();

    @Test
    void movingInAgainstCallByCall() throws IOException, SQLException {
        try (Database database = new Database();
                Service service = Shipped.on(database)) {
            TestRealm oneByOne = emptyRealm(service);
            TestRealm together = emptyRealm(service);
            callByCall(oneByOne, CHARACTERS / 2);
            moveIn(together, CHARACTERS / 2);
            assertSame(database, together, oneByOne, CHARACTERS / 2);
            // An import's code runs only once for each thousand, so it needs more than that to be compiled.
            moveIn(emptyRealm(service), 2 * CHARACTERS);

            Rounds calls = new Rounds();
            Rounds imports = new Rounds();
            for (int round = 0; round < IMPORT_ROUNDS; round++) {
                TestRealm called = emptyRealm(service);
                TestRealm imported = emptyRealm(service);
                settle(database);
                calls.add(seconds(() -> callByCall(called, CHARACTERS)));
                settle(database);
                imports.add(seconds(() -> moveIn(imported, CHARACTERS)));
                assertSame(database, imported, called, CHARACTERS);
                System.out.printf("So far, times as fast: %s%n", calls.against(imports));
            }
            System.out.printf(
                    "RESULT %d characters on %d connections: call by call %.1f s, imported %.2f s; times as fast %s%n",
                    CHARACTERS, CONNECTIONS, calls.median(), imports.median(), calls.against(imports));
        }
    }

    private static TestRealm emptyRealm(Service service) {
        return TestRealm.on(service, 0, "{}", false);
    }

    /** So that neither side pays for cleaning up after the other. */
    private static void settle(Database database) throws SQLException {
        database.sql("vacuum analyze");
        database.sql("checkpoint");
    }

    private void callByCall(TestRealm realm, int characters) {
        onEveryConnection(characters, number -> {
            send(realm, "PUT", "/characters/c" + number, "{" + PROFILE + "}");
            send(realm, "POST", "/characters/c" + number + "/grants", "{" + belongings(number) + "}");
        });
    }

    private void moveIn(TestRealm realm, int characters) {
        onEveryConnection(characters / IN_AN_IMPORT, batch -> {
            String body = IntStream.range(batch * IN_AN_IMPORT, (batch + 1) * IN_AN_IMPORT)
                    .mapToObj(number -> "{\"id\": \"c" + number + "\", " + PROFILE + ", " + belongings(number) + "}")
                    .collect(joining(", ", "{\"characters\": [", "]}"));
            send(realm, "POST", "/characters", body);
        });
    }

    private static String belongings(int character) {
        return BELONGINGS.formatted(1 + character);
    }

    private static void onEveryConnection(int tasks, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        Together.run(CONNECTIONS, connection -> {
            for (int number = next.getAndIncrement(); number < tasks; number = next.getAndIncrement()) {
                task.accept(number);
            }
            return connection;
        });
    }

    private static void assertSame(Database database, TestRealm one, TestRealm other, int characters)
            throws SQLException {
        // With no statistics, the comparison would be planned as a nested loop.
        database.sql("analyze");
        assertThat(contents(database, one))
                .isEqualTo(contents(database, other))
                .first()
                .isEqualTo(Integer.toString(4 * characters));
        one.assertBalanced();
    }

    /** The number of holdings, and a digest of them with their characters and pieces. A piece's id is random, so it is left out. */
    private static List<String> contents(Database database, TestRealm realm) throws SQLException {
        return database.sql("""
        select unnest(array[count(*)::text, md5(string_agg(line, '' order by line collate "C"))]) from (
            select concat(c.id, (level, race, camp, max_action_points), kind, asset, split_part(key, '~', 1), quantity,
                (base, quality, lowest_quality, property, prefix, prefix_roll, stat, stat_roll, upgrade, destroyed)) as line
            from realm_character c join holding h on (h.realm, h.owner) = (c.realm, c.id)
            left join equipment e on (e.realm, e.id) = (h.realm, h.key) where c.realm = '%s') lines""".formatted(realm.id()));
    }

    @Test
    void aDaysReportWithTenTimesTheHistory() throws IOException, SQLException {
        try (Database smallDatabase = new Database();
                Database largeDatabase = new Database();
                Service smallService = inThePast(smallDatabase);
                Service largeService = inThePast(largeDatabase)) {
            TestRealm small = withHistory(smallService, smallDatabase, 10);
            TestRealm large = withHistory(largeService, largeDatabase, 100);
            for (String by : List.of("reason", "character")) {
                String path = ONE_DAY + by;
                assertThat(json(send(large, "GET", path, null)).get("rows"))
                        .isNotEmpty()
                        .isEqualTo(json(send(small, "GET", path, null)).get("rows"));
                Rounds shorter = new Rounds();
                Rounds longer = new Rounds();
                for (int round = -1; round < REPORT_ROUNDS; round++) {
                    Rounds ofSmall = new Rounds();
                    Rounds ofLarge = new Rounds();
                    for (int i = 0; i < REPORTS_IN_A_ROUND; i++) {
                        ofSmall.add(seconds(() -> send(small, "GET", path, null)));
                        ofLarge.add(seconds(() -> send(large, "GET", path, null)));
                    }
                    if (round >= 0) {
                        shorter.add(ofSmall.median());
                        longer.add(ofLarge.median());
                    }
                }
                System.out.printf(
                        "RESULT a day's report by %s: %.1f ms, and %.1f ms with ten times the history: %s%n",
                        by, 1000 * shorter.median(), 1000 * longer.median(), longer.against(shorter));
            }
        }
    }

    /** On the tests' clock, the service makes partitions for all the days of the history. */
    private static Service inThePast(Database database) throws IOException {
        return new Service(Shipped.launch(Launch.BUILT, database, new TestClock().settings()));
    }

    private static TestRealm withHistory(Service service, Database database, int days) throws SQLException {
        TestRealm realm = emptyRealm(service);
        new LongLedger(realm.id(), END_OF_HISTORY.minusDays(days), days).writeTo(database);
        settle(database);
        return realm;
    }

    @CanIgnoreReturnValue
    private String send(TestRealm realm, String method, String path, String body) {
        try {
            HttpResponse<String> answer = wire.send(
                    realm.game().with("Idempotency-Key", UUID.randomUUID().toString()),
                    method,
                    "/v1/realms/" + realm.id() + path,
                    body);
            assertThat(answer.statusCode()).as(answer::body).isEqualTo(200);
            return answer.body();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double seconds(Runnable work) {
        long startedAtNanos = System.nanoTime();
        work.run();
        return (System.nanoTime() - startedAtNanos) / 1e9;
    }
}
