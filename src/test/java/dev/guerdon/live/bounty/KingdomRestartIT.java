package dev.guerdon.live.bounty;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class KingdomRestartIT {
    @Test
    void aKillInTheMiddleOfAWatchAndAMusterLosesNothing() throws IOException {
        try (Database database = new Database()) {
            Service killed = Service.on(database);
            TestRealm realm = TestRealm.on(killed, 0, "{}", false);
            realm.put("/kingdoms/k", """
                    {map: {width: 100, height: 100}, castle: {x: 10, y: 10}, things: [{id: 'keep', kind: 'stronghold', size: 11, position: {x: 60, y: 10}}],
                     heroes: [{id: 'a', level: 1, position: {x: 10, y: 10}}, {id: 'b', level: 1, position: {x: 33, y: 10}}]}""").is(200);
            realm.post("/kingdoms/k/bounties", "{type: 'defend', target: 'castle'}");
            realm.post("/kingdoms/k/bounties", "{type: 'kill', target: 'keep'}");
            Answer lost =
                    realm.post("/kingdoms/k/ticks", "{ticks: [{tick: 31}]}").is(200);
            JsonNode before = realm.get("/kingdoms/k/export").body();

            killed.kill();
            database.kill();
            database.start();

            try (Service restarted = Service.on(database)) {
                TestRealm after = realm.via(restarted);
                assertThat(after.post("/kingdoms/k/ticks", "{ticks: [{tick: 31}]}")
                                .text())
                        .isEqualTo(lost.text());
                assertThat(after.get("/kingdoms/k/export").body()).isEqualTo(before);
                after.get("/kingdoms/k/bounties")
                        .has("{items: [{ticksDone: 30}, {muster: {gathered: ['b'], ticksLeft: 90}}]}");
                after.post("/kingdoms/k/ticks", "{ticks: [{tick: 120}, {tick: 121}]}")
                        .has("""
                        {ticks: [{settlements: [{bounty: '1', outcome: 'completed', tick: 61}], orders: [{hero: 'b', type: 'gather'}]}, {orders: [{type: 'attack'}]}]}""");
                after.assertBalanced();
            }
        }
    }
}
