package dev.guerdon.benchmark;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Times a full tick over HTTP, commit included. It is no test, and runs only when named: see docs/performance.md. */
class TickBenchmark {
    private static final int HEROES = 200;
    private static final int BOUNTIES = 50;
    private static final int WARM_UP = 2500;
    private static final int MEASURED = 1000;
    private static final double GAME_TICK_MILLIS = 200;

    private final Random random = new Random(1);
    private final Wire wire = new Wire();
    private final int[][] positions = new int[HEROES][];

    @Test
    void aTickOfTwoHundredHeroesAndFiftyBounties() throws IOException, SQLException {
        try (Database database = new Database();
                Service service = Shipped.on(database)) {
            TestRealm realm = TestRealm.on(service, 0, "{}", false);
            found(realm);
            Rounds millis = new Rounds();
            Client admin = service.admin();
            String path = "/v1/realms/" + realm.id() + "/kingdoms/k/ticks";
            String answer = "";
            long loggedBefore = bytesLogged(database);
            for (int tick = 1; tick <= WARM_UP + MEASURED; tick++) {
                String report = everyoneMoves(tick);
                long startedAt = System.nanoTime();
                answer = wire.send(admin, "POST", path, report).body();
                if (tick > WARM_UP) {
                    millis.add((System.nanoTime() - startedAt) / 1e6);
                }
                for (JsonNode settled : json(answer).requiredAt("/ticks/0/settlements")) {
                    post(realm, settled.get("bounty").asInt() % BOUNTIES);
                }
            }
            assertThat(realm.get("/kingdoms/k/bounties").at("/items")).hasSize(BOUNTIES);
            realm.assertBalanced();

            System.out.printf(
                    Locale.ROOT,
                    "RESULT tick with %d orders: median %.1f ms (%.3f of a game tick), p95 %.1f ms, p99 %.1f ms (%.3f), %d KiB of write-ahead log%n",
                    json(answer).at("/ticks/0/orders").size(),
                    millis.median(),
                    millis.median() / GAME_TICK_MILLIS,
                    millis.quantile(0.95),
                    millis.quantile(0.99),
                    millis.quantile(0.99) / GAME_TICK_MILLIS,
                    (bytesLogged(database) - loggedBefore) / (WARM_UP + MEASURED) / 1024);
        }
    }

    private static long bytesLogged(Database database) throws SQLException {
        return Long.parseLong(
                database.sql("select pg_current_wal_lsn() - '0/0'").get(0));
    }

    /** The largest map, an eighth of it water, with a hundred things on it. */
    private void found(TestRealm realm) {
        BitSet water = new BitSet();
        IntStream.range(0, 1_000_000)
                .filter(tile -> tile / 1000 % 10 != 0 && tile % 1000 % 10 != 0 && random.nextInt(13) < 2)
                .forEach(water::set);
        Arrays.setAll(positions, hero -> new int[] {random.nextInt(1000), random.nextInt(1000)});
        List<String> heroes = IntStream.range(0, HEROES)
                .mapToObj(i -> "{id: 'h%d', level: %d, attack: %d, position: %s}"
                        .formatted(i, 1 + i % 10, 5 + i % 30, somewhere()))
                .toList();
        List<String> things = IntStream.range(0, 100)
                .mapToObj(i -> "{id: 't%d', kind: '%s', threat: 8, position: %s}"
                        .formatted(
                                i,
                                i >= BOUNTIES
                                        ? "monster"
                                        : List.of("monster", "stronghold", "building", "caravan", "inn")
                                                .get(i % 5),
                                somewhere()))
                .toList();
        realm.put(
                        "/kingdoms/k",
                        "{map: {width: 1000, height: 1000, blocked: '%s'}, castle: {x: 500, y: 500}, treasury: 100000000, heroes: %s, things: %s}",
                        Base64.getEncoder().encodeToString(Arrays.copyOf(water.toByteArray(), 125_000)),
                        heroes,
                        things)
                .is(200);
        IntStream.range(0, BOUNTIES).forEach(i -> post(realm, i));
    }

    private void post(TestRealm realm, int site) {
        String flag = site % 5 == 4
                ? "type: 'explore', position: " + somewhere()
                : "type: '%s', target: 't%d'"
                        .formatted(List.of("kill", "kill", "defend", "rescue").get(site % 5), site);
        realm.post("/kingdoms/k/bounties", "{%s, reward: 500}", flag).is(200);
    }

    /** On one of the lines that are kept dry. */
    private String somewhere() {
        return "{x: %d, y: %d}".formatted(10 * random.nextInt(100), 10 * random.nextInt(100));
    }

    /** The fog comes back now and then, so that heroes keep lifting it. */
    private String everyoneMoves(int tick) {
        List<String> moves = IntStream.range(0, HEROES)
                .mapToObj(i -> {
                    positions[i][i % 2] = (positions[i][i % 2] + 1) % 1000;
                    return "{id: 'h%d', position: {x: %d, y: %d}, healthPercent: %d}"
                            .formatted(i, positions[i][0], positions[i][1], 80 + random.nextInt(21));
                })
                .toList();
        return json(
                        "{ticks: [{tick: %d, heroes: %s, areas: [%s]}]}",
                        tick, moves, tick % 250 == 0 ? "{x: 0, y: 0, width: 1000, height: 1000, explored: false}" : "")
                .toString();
    }
}
