package dev.guerdon.benchmark;

import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bytes of tables and indexes that one command adds, after {@code vacuum full}. */
class DiskBenchmark {
    private static final int COMMANDS = 5000;

    @ParameterizedTest
    @ValueSource(ints = {12, 36})
    void bytesOfACommand(int idLength) throws IOException, SQLException {
        try (Database database = new Database();
                Service service = Service.on(database)) {
            Players players = Players.on(service, database);
            measure(players, "a named kill by a party of four", Players.KILLS, idLength);
            measure(players, "an award", Players.AWARDS, idLength);
            measure(players, "an award to two characters", Players.DUELS, idLength);
            players.assertBalanced();
        }
    }

    private static void measure(Players players, String what, String load, int idLength)
            throws IOException, SQLException {
        // So that balances and first pages, which are paid for once, are there already.
        players.pay(load, 2, idLength);
        Map<String, Long> before = sizes(players.database());
        String stored = "select count(*) from idempotency";
        long first = players.count(stored);
        while (players.count(stored) < first + COMMANDS) {
            players.pay(load, 2, idLength);
        }
        Map<String, Long> bytes = sizes(players.database());
        long commands = players.count(stored) - first;
        bytes.replaceAll((table, after) -> after - before.get(table));
        long total = bytes.values().stream().mapToLong(Long::longValue).sum();
        bytes.replaceAll((table, added) -> added / commands);
        bytes.values().removeIf(each -> each < 5);
        System.out.printf(
                "RESULT %s, with ids of %d characters: %d bytes %s%n", what, idLength, total / commands, bytes);
    }

    private static Map<String, Long> sizes(Database database) throws SQLException {
        await().during(Duration.ofMillis(500))
                .until(() -> database.sql("select 1 from event_outbox limit 1").isEmpty());
        database.sql("vacuum full");
        Map<String, Long> sizes = new TreeMap<>();
        for (String row : database.sql(
                "select tablename || ' ' || pg_total_relation_size(tablename::regclass) from pg_tables where schemaname = 'public'")) {
            String[] parts = row.split(" ", 2);
            sizes.merge(parts[0].replaceAll("_[0-9_]+$", ""), Long.parseLong(parts[1]), Long::sum);
        }
        return sizes;
    }
}
