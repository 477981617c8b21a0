package dev.guerdon.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Scratch;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.Shell;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class BackupIT {
    private static final String BACK_UP = "Back up an external database";
    private static final String RESTORE = "Restore to an external database";
    private static final String BACK_UP_EMBEDDED = "Back up the embedded database";
    private static final String START_ALONE = "Start the embedded database alone";
    private static final String STOP = "Stop the embedded database";
    private static final int EMBEDDED_VERSION = 18;

    /** No superuser, and not the role that owns the source. */
    private static final String OWNER = "keeper";

    private static final String TABLES = "select tablename from pg_tables where schemaname = 'public'";
    private static final AtomicInteger RESTORES = new AtomicInteger();
    private static Database server;

    private final Path directory = Scratch.directory();
    private final String restored = "restored_" + RESTORES.incrementAndGet();

    @BeforeAll
    static void startTheTargetServer() throws IOException, SQLException {
        server = new Database();
        needPgDump(Integer.parseInt(server.sql("show server_version_num").get(0)) / 10_000);
        server.sql("create role " + OWNER + " login createdb password '" + OWNER + "'");
    }

    @AfterAll
    static void stopTheTargetServer() throws IOException {
        server.close();
    }

    private static void needPgDump(int version) throws IOException {
        assumeFalse(System.getProperty("os.name").startsWith("Windows"));
        String found = new Shell(Scratch.directory(), Map.of())
                .attempt("pg_dump --version")
                .output();
        Matcher major = Pattern.compile("\\(PostgreSQL\\) (\\d+)").matcher(found);
        boolean newEnough = major.find() && Integer.parseInt(major.group(1)) >= version;
        String need = "The PATH needs pg_dump " + version + " or newer, and has: " + found;
        assertThat(newEnough || !Boolean.getBoolean("test.strict")).as(need).isTrue();
        assumeTrue(newEnough, need);
    }

    private Shell source() {
        return new Shell(directory, Shared.DATABASE.clientSettings());
    }

    private Shell target() {
        Map<String, String> connection = new HashMap<>(server.clientSettings());
        connection.putAll(Map.of("PGDATABASE", restored, "PGUSER", OWNER, "PGPASSWORD", OWNER));
        return new Shell(directory, connection);
    }

    private Service serviceOnTheTarget(Map<String, String> more) throws IOException {
        Map<String, String> settings = new HashMap<>(more);
        settings.put(
                "QUARKUS_DATASOURCE_JDBC_URL",
                "jdbc:postgresql://127.0.0.1:" + server.clientSettings().get("PGPORT") + "/" + restored);
        settings.put("QUARKUS_DATASOURCE_USERNAME", OWNER);
        settings.put("QUARKUS_DATASOURCE_PASSWORD", OWNER);
        return new Service(settings);
    }

    @Test
    void aBackupTakenUnderLoadRestoresToOneMomentAndRetriesPayOnce() throws IOException {
        TestRealm realm = TestRealm.of(2, "{}");
        fill(realm);
        List<JsonNode> answers = answersOf(realm);
        AtomicInteger paid = new AtomicInteger();
        int paidBefore = backUpWhilePaying(realm, paid);
        pay(realm, paid.getAndIncrement());
        tick(realm, 9).is(200);
        realm.post("/kills", "{monster: 'slime', killer: 'a'}").is(200);
        long cursor = realm.get("/events").number("/nextAfter");

        BackupPage.follow(target(), RESTORE);

        try (Service service = serviceOnTheTarget(Shared.CLOCK.settings())) {
            TestRealm after = realm.via(service);
            assertThat(answersOf(after)).isEqualTo(answers);
            after.assertBalanced();
            after.get("/events?after=" + cursor).refused(400, "invalidRequest", "/after");
            long kept = after.get("/characters/b").number("/gold");
            assertThat(kept).isBetween((long) paidBefore, paid.get() - 1L);
            for (int payment = 0; payment < paid.get(); payment++) {
                assertThat(pay(after, payment).header("Idempotent-Replayed")).isEqualTo(payment < kept ? "true" : null);
            }
            after.get("/characters/b").has("{gold: %d}", paid.get());
            tick(after, 1).is(200);
            tick(after, 9).is(200);
            after.get("/kingdoms/k/world").has("{purses: {h: {gold: 14}}}");
            after.assertBalanced();
        }
    }

    /** Returns how many payments had been answered when the backup began. */
    private int backUpWhilePaying(TestRealm realm, AtomicInteger paid) {
        pay(realm, paid.getAndIncrement());
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<Void> payer = CompletableFuture.runAsync(() -> {
            while (!done.get()) {
                pay(realm, paid.get());
                paid.incrementAndGet();
            }
        });
        AtomicInteger paidBefore = new AtomicInteger();
        try {
            await().atMost(Duration.ofMinutes(3)).until(() -> {
                paidBefore.set(paid.get());
                BackupPage.follow(source(), BACK_UP);
                return paid.get() > paidBefore.get() + 1 || payer.isDone();
            });
        } finally {
            done.set(true);
            payer.join();
        }
        return paidBefore.get();
    }

    @Test
    void aBackupOrARestoreThatFailsChangesNothing() throws IOException {
        Shared.FIRST.port();
        BackupPage.follow(source(), BACK_UP);
        Path dump = directory.resolve("guerdon.dump");
        byte[] whole = Files.readAllBytes(dump);
        Shell target = target();
        assertThat(target.attempt(BackupPage.blocksUnder(BACK_UP).get(0)).output())
                .contains("does not exist");
        assertThat(Arrays.equals(Files.readAllBytes(dump), whole))
                .as("the last good dump is kept")
                .isTrue();

        List<String> createAndRestore = BackupPage.blocksUnder(RESTORE);
        target.run(createAndRestore.get(0));
        Files.write(dump, Arrays.copyOf(whole, whole.length - 200));
        assertThat(target.attempt(createAndRestore.get(1)).status()).isNotZero();
        assertThat(target.run("psql -XAtc \"" + TABLES + "\"")).isEmpty();

        // The table that a restore creates last, so that there is much to undo.
        target.run("psql -Xc 'create table vote ()'");
        Files.write(dump, whole);
        Shell.Result clash = target.attempt(createAndRestore.get(1));
        assertThat(clash.status()).isNotZero();
        assertThat(clash.output()).contains("\"vote\" already exists");
        assertThat(target.run("psql -XAtc \"" + TABLES + "\"")).isEqualTo("vote\n");
    }

    @Test
    void theEmbeddedDatabaseIsRestoredAndThenMovedToAnExternalOne() throws IOException {
        assumeFalse(Service.NATIVE);
        needPgDump(EMBEDDED_VERSION);
        Path data = directory.resolve("guerdon-data");
        Shell shell = target();
        TestRealm realm;
        List<JsonNode> answers;
        try (Service service = new Service(Map.of("GUERDON_DATA_DIR", data.toString()))) {
            Client anyone = service.anyone();
            realm = new TestRealm(
                    "moving",
                    anyone.withKey(Files.readString(data.resolve("admin.key")).strip()));
            realm.put("", "{}").is(200);
            Stream.of("a", "b")
                    .forEach(id -> realm.put("/characters/" + id, "{level: 1, race: 'human'}")
                            .is(200));
            fill(realm);
            pay(realm, 0);
            answers = answersOf(realm);
            BackupPage.follow(shell, BACK_UP_EMBEDDED);
            pay(realm, 1);
        }

        BackupPage.follow(shell, START_ALONE);
        try {
            BackupPage.follow(shell, "Restore the embedded database");
            Files.delete(directory.resolve("guerdon.dump"));
            BackupPage.follow(shell, BACK_UP_EMBEDDED);
        } finally {
            BackupPage.follow(shell, STOP);
        }
        BackupPage.follow(shell, RESTORE);

        try (Service moved = serviceOnTheTarget(Map.of())) {
            TestRealm after = realm.via(moved);
            assertThat(answersOf(after)).isEqualTo(answers);
            assertThat(pay(after, 0).header("Idempotent-Replayed")).isEqualTo("true");
            after.get("/characters/b").has("{gold: 1}");
            assertThat(pay(after, 1).header("Idempotent-Replayed")).isNull();
            after.get("/characters/b").has("{gold: 2}");
            after.assertBalanced();
        }
    }

    private static void fill(TestRealm realm) {
        realm.grant("a", "{base: 'longSword', prefix: {key: 'poison'}}", 1);
        realm.post("/characters/a/grants", "{gold: 50, note: 'Épée\\\\ à \"deux\" mains'}")
                .is(200);
        realm.put(
                        "/kingdoms/k",
                        "{map: {width: 50, height: 50}, castle: {x: 9, y: 9}, heroes: [{id: 'h', level: 1, position: {x: 30, y: 30}}]}")
                .is(200);
        realm.post("/kingdoms/k/bounties", "{type: 'defend', target: 'castle'}").is(200);
        tick(realm, 1).is(200);
    }

    /** None of these is changed by a payment, whose event comes after the five that filling makes. */
    private static List<JsonNode> answersOf(TestRealm realm) {
        return Stream.of(
                        "",
                        "/characters/a",
                        "/characters/a/bag",
                        "/characters/a/history",
                        "/kingdoms/k/export",
                        "/events?limit=5")
                .map(path -> realm.get(path).is(200).body())
                .toList();
    }

    private static Answer tick(TestRealm realm, int number) {
        return realm.post("/kingdoms/k/ticks", "{ticks: [{tick: %d, heroes: [{id: 'h', earned: 7}]}]}", number);
    }

    @CanIgnoreReturnValue
    private static Answer pay(TestRealm realm, int number) {
        return realm.with("Idempotency-Key", "payment-" + number)
                .post("/characters/b/grants", "{gold: 1}")
                .is(200);
    }
}
