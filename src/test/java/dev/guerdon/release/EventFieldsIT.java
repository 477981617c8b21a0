package dev.guerdon.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** The contract leaves an event's data open, so it is the manual's table that a release records. This holds the service to it. */
class EventFieldsIT {
    @Test
    void eventsHaveTheFieldsThatTheManualListsAndNoOthers() throws IOException, SQLException {
        TestClock clock = new TestClock();
        try (Database database = new Database();
                Service service = Service.on(database, clock.settingsWithBusyHousekeeping())) {
            new Story(service, clock).play();
            TestRealm realm = new TestRealm(Story.REALM, service.admin());
            realm.post("/xp-awards", "{action: 'attack', actor: 'bo', target: {character: 'ada', dies: true}}")
                    .is(200);
            realm.post(Story.KINGDOM + "/treasury/payments", "{amount: 5}").is(200);
            clock.advance(Duration.ofHours(24));
            database.awaitIdle(clock);
            payBoostedAwards(realm, service.admin());
            realm.post("/characters/bo/erasure", "{}").is(200);

            assertThat(realm.get("/events?limit=1000")
                            .at("/items")
                            .valueStream()
                            .flatMap(event -> event.get("data")
                                    .propertyStream()
                                    .map(field -> event.get("type").asText() + " " + field.getKey()))
                            .distinct())
                    .containsExactlyInAnyOrderElementsOf(Vocabulary.eventFields());
        }
    }

    private static void payBoostedAwards(TestRealm realm, Client admin) {
        admin.post("/v1/rulesets", """
{name: 'levels', overrides: {progression: {tracks: {t: {totals: [0, 1]}}, awards: {quest: {track: 't', inputs: {n: 1}, steps: [{name: 'amount', formula: 'n'}]}}}}}""").is(201);
        realm.put("", "{ruleset: 'levels'}").is(200);
        realm.put("/modifiers/weekend", "{xpPercent: 200}").is(200);
        realm.post("/characters/bo/awards", "{award: 'quest', inputs: {n: 2}, monster: 'wolf'}")
                .is(200);
        realm.post("/xp-awards", "{action: 'attack', actor: 'bo', target: {character: 'ada'}}")
                .is(200);
    }
}
