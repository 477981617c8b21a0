package dev.guerdon.live.progression;

import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Needs;
import dev.guerdon.platform.database.Read;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.PityCounts;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** One character's pity counts. The character's lock guards its rows. */
public record StoredPity(Command command, String character) {
    /** What some draws gave, and the counts that they started from. */
    public record Drawn<T>(T result, SortedMap<String, Long> countsBefore) {}

    private static final Read<Map.Entry<String, Long>> STORED = new Read<>(
            "select character, counter, misses from pity_count where realm = ? and character = any(?) and misses > 0",
            row -> Map.entry(row.getString(2), row.getLong(3)));

    private static final String STORE = """
            insert into pity_count (misses, realm, character, counter) select * from unnest(?::bigint[], ?, ?, ?)
            on conflict (realm, character, counter) do update set misses = excluded.misses""";

    public static void need(Needs needs, Collection<String> characters) {
        needs.read(STORED, characters);
    }

    /** Runs draws of the encounter on the stored counts, and stores what those become. */
    public <T> Drawn<T> draw(Encounter encounter, Function<PityCounts, T> draws) {
        Map<String, Long> current = encounter.counters().isEmpty() ? Map.of() : aboveZero();
        for (String counter : encounter.counters()) {
            // An earlier draw of this command may have moved it.
            command.writes()
                    .waiting(STORE, List.of(character, counter))
                    .ifPresent(row -> current.put(counter, (Long) row.get(0)));
        }
        PityCounts counts = new PityCounts(current);
        SortedMap<String, Long> before = counts.of(encounter.counters());
        T result = draws.apply(counts);
        counts.of(encounter.counters()).forEach((counter, misses) -> {
            if (!misses.equals(before.get(counter))) {
                command.writes().put(STORE, List.of(character, counter), misses, command.realm(), character, counter);
            }
        });
        return new Drawn<>(result, before);
    }

    /** As they were before the command. Former counters are kept too, in case a later version brings one back. */
    public SortedMap<String, Long> aboveZero() {
        SortedMap<String, Long> counts = new TreeMap<>();
        command.reads().of(STORED, List.of(character)).forEach(count -> counts.put(count.getKey(), count.getValue()));
        return counts;
    }
}
