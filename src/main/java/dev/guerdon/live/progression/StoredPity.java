package dev.guerdon.live.progression;

import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.PityCounts;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** One character's pity counts. The character's lock guards its rows. */
public record StoredPity(Command command, String character) {
    /** What some draws gave, and the counts that they started from. */
    public record Drawn<T>(T result, SortedMap<String, Long> countsBefore) {}

    /** Runs draws of the encounter on the stored counts, and stores what those become. */
    public <T> Drawn<T> draw(Encounter encounter, Function<PityCounts, T> draws) {
        PityCounts counts = new PityCounts(encounter.counters().isEmpty() ? Map.of() : aboveZero());
        SortedMap<String, Long> before = counts.of(encounter.counters());
        T result = draws.apply(counts);
        Sql.executeForAll(
                """
                insert into pity_count select ?, ?, * from unnest(?, ?::bigint[])
                on conflict (realm, character, counter) do update set misses = excluded.misses""",
                counts.of(encounter.counters()).entrySet().stream()
                        .filter(count -> !count.getValue().equals(before.get(count.getKey())))
                        .toList(),
                count -> List.of(count.getKey(), count.getValue()),
                command.realm(),
                character);
        return new Drawn<>(result, before);
    }

    /** Former counters are kept too, in case a later version brings one back. */
    public SortedMap<String, Long> aboveZero() {
        SortedMap<String, Long> counts = new TreeMap<>();
        Sql.forEach(
                "select counter, misses from pity_count where realm = ? and character = ? and misses > 0",
                row -> counts.put(row.getString(1), row.getLong(2)),
                command.realm(),
                character);
        return counts;
    }
}
