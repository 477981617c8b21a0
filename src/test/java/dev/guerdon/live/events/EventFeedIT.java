package dev.guerdon.live.events;

import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventFeedIT {
    private final TestRealm realm = TestRealm.of(1, "{}");

    private void turn() {
        realm.post("/xp-awards", "{action: 'turn', actor: 'a'}").is(200);
    }

    @Test
    void eventsPageByCursor() {
        realm.get("/events").has("{items: [], nextAfter: 0}");
        IntStream.range(0, 3).forEach(i -> turn());
        realm.get("/events?limit=2").has("{items: [{number: 1, type: 'xpAwarded'}, {number: 2}], nextAfter: 2}");
        realm.via(Shared.SECOND).get("/events?after=2").has("{items: [{number: 3}], nextAfter: 3}");
        realm.get("/events?after=3&wait=1").has("{items: [], nextAfter: 3}");
        realm.get("/events?after=4").refused(400, "invalidRequest", "/after");
    }

    @Test
    void moreReadersThanThreadsWaitAndAreWokenByAnotherInstance() {
        List<Answer> answers = Together.run(81, i -> {
            // Not in one instant, which a slow machine would take for an overload.
            LockSupport.parkNanos(Duration.ofMillis(10L * i).toNanos());
            if (i == 80) {
                await().pollDelay(Duration.ofSeconds(2)).until(() -> true);
                turn();
            }
            return realm.via(Shared.SECOND).get("/events?after=0&wait=15");
        });
        answers.forEach(answer -> answer.has("{items: [{number: 1}]}"));
    }

    @Test
    void anEventThatCommitsLateIsNotSkipped() throws SQLException {
        try (Connection slowCommand = Shared.DATABASE.connect()) {
            slowCommand.setAutoCommit(false);
            slowCommand
                    .createStatement()
                    .execute("insert into event_outbox (realm, at, type, data) values ('" + realm.id()
                            + "', now(), 'late', '{}')");
            turn();
            realm.get("/events").has("{items: [{type: 'xpAwarded'}], nextAfter: 1}");
            slowCommand.commit();
        }
        realm.get("/events?after=1").has("{items: [{number: 2, type: 'late'}]}");
    }

    @Test
    void aReaderWhoseKeyIsRevokedWhileItWaitsGetsNoEvent() {
        Answer key = Shared.admin().post("/v1/keys", "{name: 'leaked', role: 'game', realm: '%s'}", realm.id());
        TestRealm leaked = realm.with("Authorization", "Bearer " + key.text("/key"));
        CompletableFuture<Answer> waiting = CompletableFuture.supplyAsync(() -> leaked.get("/events?wait=15"));
        await().until(() -> Shared.FIRST.metric("guerdon_event_readers_waiting") > 0);

        Shared.admin().delete("/v1/keys/" + key.number("/id")).is(200);
        turn();

        waiting.join().refused(401, "invalidKey");
    }
}
