package dev.guerdon.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Database;
import dev.guerdon.testing.TestRealm;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Characters who are imported, play with the permanent ones, and are erased while commands that name them are under way. */
final class Guests {
    static final String PARTY = "visitors";
    private static final int AT_ONCE = 2;
    private static final int GOLD = 3000;
    private static final int TUSKS = 3;
    private static final Pattern ID = Pattern.compile("guest-\\d{5}");

    private final Receipts receipts;
    private final Model model;
    private final List<String> present = new CopyOnWriteArrayList<>();
    private final Map<String, String> aliases = new ConcurrentHashMap<>();
    private final Lock door = new ReentrantLock();
    private int admitted;

    Guests(Random random, Receipts receipts, Model model) {
        this.receipts = receipts;
        this.model = model;
        while (present.size() < AT_ONCE) {
            present.add(admit(random));
        }
    }

    static boolean areNamedIn(String text) {
        return ID.matcher(text).find() || text.contains("erased-");
    }

    String any(Random random) {
        return present.get(random.nextInt(AT_ONCE));
    }

    /** One player does this at a time, so that the party is never given a member who has just been erased. */
    void replaceOne(Random random) {
        if (door.tryLock()) {
            try {
                String newcomer = admit(random);
                int seat = random.nextInt(AT_ONCE);
                erase(random, present.get(seat));
                present.set(seat, newcomer);
            } finally {
                door.unlock();
            }
        }
    }

    private String admit(Random random) {
        String id = "guest-%05d".formatted(++admitted);
        String arrival = """
                {note: 'Welcome, %1$s', characters: [{id: '%1$s', level: 5, race: 'angel', gold: %2$d, materials: {iron: 1},
                    items: [{item: {base: 'tusk'}, quantity: %3$d}, {item: {base: 'longSword'}, itemId: 'longSword~%4$d'}]}]}""";
        receipts.require(random, "/characters", arrival.formatted(id, GOLD, TUSKS, admitted));
        model.add(id, "counted", "gold", GOLD);
        model.add(id, "counted", "material:iron", 1);
        model.add(id, "bag", "tusk", TUSKS);
        model.add(id, "bag", "longSword~" + admitted, 1);
        List<String> members = Stream.of(
                        IntStream.range(0, Player.CHARACTERS).mapToObj(TestRealm::name),
                        present.stream(),
                        Stream.of(id))
                .flatMap(names -> names.map(name -> "'" + name + "'"))
                .toList();
        String mode = random.nextBoolean() ? "individual" : "roundRobin";
        receipts.insist(random, "PUT", "/parties/" + PARTY, "{members: %s, mode: '%s'}".formatted(members, mode));
        return id;
    }

    private void erase(Random random, String id) {
        aliases.put(
                id,
                receipts.require(random, "/characters/" + id + "/erasure", "{}")
                        .get("alias")
                        .asText());
        model.expectEvent("characterErased");
    }

    int erased() {
        return aliases.size();
    }

    /** The text with each erased id replaced by its alias, which is the only change that an erasure may make to it. */
    String afterErasures(String text) {
        return ID.matcher(text).replaceAll(id -> aliases.getOrDefault(id.group(), id.group()));
    }

    void awaitErasures(Database database) {
        await("the end of every erasure")
                .atMost(Calls.PATIENCE)
                .until(() -> database.sql("select 1 from erasure where former_id is not null")
                        .isEmpty());
    }

    /** It reads every column of every table. Finding the guests who are still here shows that the search works. */
    void assertNoErasedIdIsStored(Database database) throws SQLException {
        for (String table : database.sql("select tablename from pg_tables where schemaname = 'public'")) {
            List<String> found = database.sql(
                    "select distinct (regexp_matches(t::text, '%s', 'g'))[1] from %s t".formatted(ID, table));
            assertThat(found).as("the guests in %s", table).isSubsetOf(present);
            if (table.equals("ledger_entry")) {
                assertThat(found).containsAll(present);
            }
        }
    }
}
