package dev.guerdon.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Json;
import dev.guerdon.testing.Scratch;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shell;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The same commands, in turn, in a realm and in one ten times its size. Each has a database and a service of its own. */
class GrowthBenchmark {
    private static final int CHARACTERS = 10_000;
    private static final int ENTRIES_EACH = 100;
    private static final int KINGDOMS = 100;
    private static final int WARM_UP = 1500;
    private static final int MEASURED = 1000;

    @Test
    void tenTimesTheData() throws IOException, SQLException {
        List<World> worlds = List.of(new World(1), new World(10));
        for (int turn = -WARM_UP; turn < MEASURED; turn++) {
            for (World world : worlds) {
                world.play(turn >= 0);
            }
        }
        worlds.get(0).millis.forEach((command, small) -> {
            double large = worlds.get(1).millis.get(command).median();
            System.out.printf(
                    "RESULT %s: median %.2f ms, and %.2f ms with ten times the data: %.2f%n",
                    command, small.median(), large, large / small.median());
        });
        for (World world : worlds) {
            long startedAtNanos = System.nanoTime();
            long entries =
                    world.realm.get("/audit?full=true").has("{balanced: true}").number("/entriesRead");
            System.out.printf(
                    "RESULT full audit of %d entries: %.1f s, and then %.1f MiB of live heap%n",
                    entries, (System.nanoTime() - startedAtNanos) / 1e9, world.liveHeapMebibytes());
        }
    }

    private static final class World {
        private final Database database = new Database();
        private final Service service = Shipped.on(database);
        private final Wire wire = new Wire();
        private final Random random = new Random(1);
        private final Map<String, Rounds> millis = new LinkedHashMap<>();
        private final int times;
        private final TestRealm realm;
        private final int[] ticks;
        private boolean measuring;

        World(int times) throws IOException, SQLException {
            this.times = times;
            ticks = new int[KINGDOMS * times];
            realm = Parties.realm(service, database, CHARACTERS * times / 5);
            database.sql("""
                    insert into ledger_entry (realm, at, cause, reference, ruleset, from_kind, from_owner, to_kind, to_owner, asset, key, quantity)
                    select realm, now(), 'kill', id || entry, 'default@1', 'source', 'monsters', 'character', id, 'gold', '', 20
                    from (select * from realm_character order by id) c, generate_series(1, %d) entry""".formatted(ENTRIES_EACH));
            database.sql("insert into holding select realm, 'character', id, 'gold', '', %d from realm_character"
                    .formatted(20 * ENTRIES_EACH));
            for (int kingdom = 0; kingdom < ticks.length; kingdom++) {
                call(
                        "founding",
                        "PUT",
                        "/kingdoms/k" + kingdom,
                        "{map: {width: 64, height: 64}, castle: {x: 5, y: 5}, treasury: 1000000, heroes: [{id: 'h', level: 3, position: {x: 9, y: 9}}]}");
            }
            database.sql("analyze");
            database.sql("checkpoint");
        }

        void play(boolean measured) throws IOException {
            measuring = measured;
            int party = Parties.FIRST + random.nextInt(CHARACTERS * times / 5);
            int other = Parties.FIRST + random.nextInt(CHARACTERS * times / 5);
            int kingdom = random.nextInt(ticks.length);
            String inKingdom = "/kingdoms/k" + kingdom;
            call("kill", "POST", "/kills", Parties.killBy(party));
            call(
                    "XP award",
                    "POST",
                    "/xp-awards",
                    "{action: 'attack', actor: 'c%d-1', target: {character: 'c%d-2'}}".formatted(other, party));
            call(
                    "transfer",
                    "POST",
                    "/characters/c" + other + "-3/transfers",
                    "{to: 'c%d-4', gold: 1}".formatted(party));
            String bounty = call(
                            "bounty",
                            "POST",
                            inKingdom + "/bounties",
                            "{type: 'explore', position: {x: 50, y: 50}, reward: 200}")
                    .get("id")
                    .asText();
            call("tick", "POST", inKingdom + "/ticks", "{ticks: [{tick: %d}]}".formatted(++ticks[kingdom]));
            call("cancellation", "POST", inKingdom + "/bounties/" + bounty + "/cancellation", "{}");
        }

        @CanIgnoreReturnValue
        private JsonNode call(String command, String method, String path, String body) throws IOException {
            Client caller =
                    realm.game().with("Idempotency-Key", UUID.randomUUID().toString());
            String json = Json.json(body).toString();
            long startedAtNanos = System.nanoTime();
            HttpResponse<String> answer = wire.send(caller, method, "/v1/realms/" + realm.id() + path, json);
            if (measuring) {
                millis.computeIfAbsent(command, first -> new Rounds()).add((System.nanoTime() - startedAtNanos) / 1e6);
            }
            assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
            return Json.json(answer.body());
        }

        double liveHeapMebibytes() throws IOException {
            String histogram = new Shell(Scratch.directory(), Map.of())
                    .run("'%s/bin/jcmd' %d GC.class_histogram"
                            .formatted(
                                    System.getProperty("java.home"),
                                    service.process().pid()))
                    .strip();
            return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) / 1048576.0;
        }
    }
}
