package dev.guerdon.release;

import static org.assertj.core.api.Assertions.assertThat;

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
}
