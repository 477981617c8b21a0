package dev.guerdon.live.loot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class RestartIT {
    @Test
    void answersRotationsAndVotesSurviveAKillOfTheServiceAndItsDatabase() throws IOException {
        TestClock clock = new TestClock();
        try (Database database = new Database()) {
            Service killed = Service.on(database, clock.settings());
            TestRealm realm = TestRealm.on(killed, 3, TestRealm.dropping("item: 'tusk'", "item: 'starStone'"), false);
            realm.publish("{loot: {monsters: {slime: {table: null}}}}");
            realm.put("/parties/turns", "{members: ['a', 'b', 'c'], mode: 'roundRobin'}");
            realm.put("/parties/voters", "{members: ['a', 'b']}");
            String inTurn = "{monster: '%s', killer: 'a', party: 'turns', near: %s, gold: 30}";
            Answer lost = realm.with("Idempotency-Key", "lost")
                    .post("/kills", inTurn, "dummy", "['b', 'c']")
                    .has("{drops: [{character: 'a'}, {character: 'a'}]}");
            realm.post("/kills", inTurn, "slime", "['b', 'c']").has("{drops: []}");
            String vote = "/votes/"
                    + realm.post("/kills", "{monster: 'dummy', killer: 'a', party: 'voters', near: ['b']}")
                            .text("/drops/1/vote");
            realm.post(vote + "/ballots", "{character: 'b', choice: 'need'}").is(200);
            realm.put("/parties/voters", "{members: ['a']}");

            killed.kill();
            database.kill();
            clock.advance(Duration.ofSeconds(30));
            database.start();

            try (Service restarted = Service.on(database, clock.settings())) {
                TestRealm after = realm.via(restarted);
                assertThat(after.with("Idempotency-Key", "lost")
                                .post("/kills", inTurn, "dummy", "['b', 'c']")
                                .text())
                        .isEqualTo(lost.text());
                after.get("/characters/c").has("{gold: 20}");
                after.post("/kills", inTurn, "dummy", "['c']")
                        .has(
                                "{drops: [{character: 'c', sharing: 'roundRobin'}, {character: 'c', sharing: 'contestedRotation'}]}");
                database.awaitIdle(clock);
                after.get(vote).has("{open: false, winner: 'b'}");
                after.get("/characters/b/loot-list").has("{totalItems: 1}");
                assertThat(after.events("voteEnded")).hasSize(1);
                after.assertBalanced();
            }
        }
    }
}
