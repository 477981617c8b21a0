package dev.guerdon.workload;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkloadIT {
    private static final int PLAYERS = 8;
    private static final int COMMANDS_EACH = 400;

    @Test
    void thousandsOfRacingAndRepeatedCommandsLoseNothingAndPayNothingTwice() throws IOException, SQLException {
        TestClock clock = new TestClock();
        try (Database database = new Database();
                Service first = Service.on(database, clock.settingsWithBusyHousekeeping());
                Service second = Service.on(database, clock.settingsWithBusyHousekeeping())) {
            TestRealm realm = TestRealm.on(
                    first,
                    Player.CHARACTERS,
                    TestRealm.dropping(
                            "item: 'longSword'", "item: 'tusk', min: 0, max: 2", "item: 'sabre', guaranteed: true"),
                    false);
            realm.publish(
                    "{loot: {lootListCapacity: 10, groundSeconds: 60, qualities: {masterwork: {forge: {gold: 100, materials: {iron: 1, coal: null}, seconds: 20}}}}}");
            for (int i = 0; i < Player.CHARACTERS; i += 2) {
                realm.put("/characters/" + TestRealm.name(i) + "/auto-pickup", "{enabled: true, keepFreeSlots: 10}");
            }
            List<TestRealm> instances = List.of(realm, realm.via(second));
            Model model = new Model();
            Set<String> succeeded = ConcurrentHashMap.newKeySet();
            List<JsonNode> feed = new ArrayList<>();

            Together.run(PLAYERS, seat -> {
                Player player = new Player(2026 + seat, instances, model, succeeded);
                for (int command = 0; command < COMMANDS_EACH; command++) {
                    player.play();
                    if (seat == 0) {
                        clock.advance(Duration.ofSeconds(2));
                    } else if (seat == 1 && command % 10 == 0) {
                        readOn(instances.get(1), feed);
                        realm.get("/audit").has("{balanced: true}");
                    }
                }
                return seat;
            });
            clock.advance(Duration.ofMinutes(2));
            database.awaitIdle(clock);

            model.votes.forEach(vote -> model.deliver(
                    realm.get("/votes/" + vote).has("{open: false}").at("/deliveries")));
            assertThat(succeeded)
                    .containsExactlyInAnyOrder(
                            "kills",
                            "batch",
                            "transfers",
                            "ballots",
                            "pickups",
                            "claims",
                            "collections",
                            "dismantlings",
                            "consumptions",
                            "enchantments",
                            "forge-orders",
                            "collection");
            assertThat(Model.readFrom(realm).comparable()).isEqualTo(model.comparable());
            realm.assertBalanced();

            readOn(realm, feed);
            assertThat(feed)
                    .extracting(event -> event.get("number").asInt())
                    .isEqualTo(IntStream.rangeClosed(1, feed.size()).boxed().toList());
            assertThat(ofType(feed, "voteEnded", "vote")).containsExactlyInAnyOrderElementsOf(model.votes);
            assertThat(ofType(feed, "killPaid", "kill")).hasSize(model.kills.get());
            assertThat(database.sql("select deadlocks from pg_stat_database where datname = current_database()"))
                    .containsExactly("0");
            assertThat(first.log() + second.log()).doesNotContain("ERROR");
        }
    }

    private static void readOn(TestRealm realm, List<JsonNode> feed) {
        JsonNode page;
        do {
            page = realm.get("/events?limit=1000&after=" + feed.size()).at("/items");
            page.forEach(feed::add);
        } while (page.size() == 1000);
    }

    private static List<String> ofType(List<JsonNode> feed, String type, String field) {
        return feed.stream()
                .filter(event -> event.get("type").asText().equals(type))
                .map(event -> event.get("data").get(field).asText())
                .toList();
    }
}
