package dev.guerdon.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Endpoint;
import dev.guerdon.testing.Scratch;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shell;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Writes a release's folder. It runs only when named, by the command in docs/releases.md. */
class RecordRelease {
    /** Comments, psql's own commands, and a setting that servers before 17 lack. */
    private static final Pattern LEFT_OUT = Pattern.compile("|--.*|\\\\(un)?restrict .*|SET transaction_timeout = 0;");

    @Test
    void theReleaseIsRecorded() throws IOException, SQLException {
        Release release = new Release(Contract.document().at("/info/version").asText());
        assertThat(System.getProperty("test.release"))
                .as("-Dtest.release, which must be the contract's version")
                .isEqualTo(release.version());
        assertThat(Release.all())
                .as("the recorded releases, which are never overwritten")
                .doesNotContain(release);
        TestClock clock = new TestClock();
        try (Database database = new Database();
                Service service = Service.on(database, clock.settingsWithBusyHousekeeping())) {
            Story story = new Story(service, clock);
            story.play();
            TestRealm realm = new TestRealm(Story.REALM, service.admin());
            database.awaitIdle(clock);
            await().untilAsserted(() -> realm.get("/audit").has("{balanced: true, entriesRead: 0}"));
            List<String> dump = dumpAfterTheLastBlow(database, story);
            List<Exchange> reads = story.reads();
            assertEveryRealmRouteIsRead(reads);

            release.write(Release.DATABASE, dump);
            release.write(Release.CLOCK, clock.now().toString());
            release.write(Release.KEYS, inLines(story.keys(), 1));
            release.write(Release.READS, reads);
            release.write(Release.RETRIES, story.commands());
            release.write(
                    Release.OWN_RULESET,
                    service.admin()
                            .get("/v1/rulesets/" + BazaarStory.RULESET + "/export")
                            .is(200)
                            .text());
            release.write(
                    Release.OWN_WORKBOOK,
                    service.admin()
                            .post("/v1/exports", "{ruleset: '%s'}", BazaarStory.RULESET)
                            .is(200)
                            .response()
                            .asByteArray());
            release.write(
                    Release.MODIFIER_TABLE,
                    service.admin()
                            .get("/v1/realms/bazaar/modifier-table")
                            .is(200)
                            .response()
                            .asByteArray());
            release.write(
                    Release.SAVED_GAME,
                    realm.get(Story.KINGDOM + "/export").is(200).text());
            release.write(
                    Release.RULESET,
                    service.admin()
                            .get("/v1/rulesets/" + Story.RULESET + "/export")
                            .is(200)
                            .text());
        }
        release.write(Release.CONTRACT, inLines(Contract.document(), 3));
        release.write(Release.CODES, Vocabulary.codes());
        release.write(Release.EVENTS, Vocabulary.eventFields());
        release.write(Release.SETTINGS, Vocabulary.settings());
    }

    private static List<String> dumpAfterTheLastBlow(Database database, Story story) throws IOException, SQLException {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            // Holds back the numbering of events and the next checkpoint, but no command and no reader.
            statement.execute("lock table event_feed, audit_checkpoint in exclusive mode");
            story.lastBlow();
            for (String table : database.sql(
                    "select relname from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and not relispartition")) {
                assertThat(database.sql("select 1 from " + table + " limit 1"))
                        .as("rows of %s, which the Story must fill", table)
                        .isNotEmpty();
            }
            return new Shell(Scratch.directory(), database.clientSettings())
                    .run("pg_dump --no-owner --no-privileges --rows-per-insert=1000")
                    .lines()
                    .filter(line -> !LEFT_OUT.matcher(line).matches())
                    .toList();
        }
    }

    /** But for the audit, whose answer depends on the checkpoint, and a workbook, which is recorded as a file. */
    private static void assertEveryRealmRouteIsRead(List<Exchange> reads) {
        assertThat(Endpoint.all())
                .filteredOn(
                        route -> route.method().equals("GET") && route.path().startsWith("/v1/realms"))
                .filteredOn(route -> reads.stream()
                        .noneMatch(read -> route.pattern()
                                .matcher(read.path().replaceFirst("\\?.*", ""))
                                .matches()))
                .extracting(Endpoint::operationId)
                .as("routes that the Story does not read")
                .containsExactlyInAnyOrder("auditRealm", "exportModifierTable");
    }

    /** One field a line down to a depth, which is small and still gives a diff that can be read. */
    private static String inLines(JsonNode node, int depth) {
        return depth == 0 || !node.isObject()
                ? node.toString()
                : node.propertyStream()
                        .map(field -> new TextNode(field.getKey()) + ":" + inLines(field.getValue(), depth - 1))
                        .collect(Collectors.joining(",\n", "{\n", "\n}"));
    }
}
