package dev.guerdon.live.realm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.workload.Relay;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts on the wire how often a command waits for the database, from its first statement to its commit. */
class RoundTripsIT {
    /** The driver prepares a statement on the server only at its fifth use. */
    private static final int REPEATS = 12;

    private static Relay relay;
    private static Database database;
    private static Service service;

    private final TestRealm realm = TestRealm.on(
            service, 4, TestRealm.dropping("item: 'tusk'", "item: 'longSword'", "item: 'starStone'"), false);

    @BeforeAll
    static void start() throws IOException {
        database = new Database();
        relay = new Relay(database.port());
        String url = database.settings()
                .get("QUARKUS_DATASOURCE_JDBC_URL")
                .replace(":" + database.port(), ":" + relay.port());
        service = Service.on(
                database, Map.of("GUERDON_ADMIN_KEY", Service.ADMIN_KEY, "QUARKUS_DATASOURCE_JDBC_URL", url));
    }

    @AfterAll
    static void stop() throws IOException {
        service.close();
        relay.close();
        database.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            3 | /characters/a/grants | {gold: 5}
            3 | /characters/a/grants | {gold: 5, xp: 3, materials: {iron: 1}, items: [{item: {base: 'tusk'}}, {item: {base: 'dagger'}}]}
            3 | /xp-awards           | {action: 'attack', actor: 'a', target: {character: 'b'}}
            3 | /transactions        | {steps: [{to: 'a', gold: 9}, {from: 'a', to: 'b', gold: 2}]}
            3 | /transactions        | {id: 'deal-#', steps: [{to: 'a', create: [{item: {base: 'tusk'}}]}, {from: 'a', to: 'b', items: [{itemId: 'tusk'}]}]}
            4 | /kills               | {monster: 'dummy', killer: 'a', gold: 7}
            4 | /kills               | {killId: 'kill-#', monster: 'dummy', killer: 'a', party: 'p', near: ['b', 'c', 'd'], gold: 7}
            """)
    void aPaymentTakesFewRoundTrips(int most, String path, String body) {
        realm.put("/parties/p", "{members: ['a', 'b', 'c', 'd']}").is(200);
        realm.put("/characters/a/auto-pickup", "{enabled: true}").is(200);
        realm.put("/characters/b/auto-pickup", "{enabled: true}").is(200);
        for (int turn = 0; turn < REPEATS; turn++) {
            realm.post(path, body.replace("#", Integer.toString(turn))).is(200);
            assertThat(relay.roundTripsOfLastPayment()).isBetween(3, most);
        }
        realm.assertBalanced();
    }

    @Test
    void aBatchOfAThousandAwardsTakesFewMore() {
        realm.post("/xp-awards/batch", "{awards: %s}", Collections.nCopies(1000, "{action: 'turn', actor: 'a'}"))
                .is(200);
        assertThat(relay.roundTripsOfLastPayment()).isBetween(3, 8);
    }

    @Test
    void anAwardOfTheGamesOwnThatReachesALevelTakesThree() {
        TestRealm own = TestRealm.on(
                service,
                1,
                "{progression: {tracks: {fishing: {totals: [0, 10, 30]}}, awards: {fish: {track: 'fishing', steps: [{name: 'catch', formula: '10'}]}}}}",
                false);
        own.post("/characters/a/awards", "{award: 'fish'}").has("{levelsReached: [{level: 2}]}");
        assertThat(relay.roundTripsOfLastPayment()).isEqualTo(3);
    }
}
