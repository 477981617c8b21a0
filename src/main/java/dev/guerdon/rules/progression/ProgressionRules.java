package dev.guerdon.rules.progression;

import dev.guerdon.rules.formula.Lookups;
import dev.guerdon.rules.formula.Work;
import dev.guerdon.rules.loot.Prey;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.NamedRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Stream;

/** A valid progression section, compiled. {@code onKill} is the awards that each kill pays, in the order of their keys. */
public record ProgressionRules(
        Lookups lookups, SortedMap<String, Track> tracks, SortedMap<String, Award> awards, List<Award> onKill) {
    public static final ProgressionRules NONE =
            new ProgressionRules(Lookups.NONE, Collections.emptySortedMap(), Collections.emptySortedMap(), List.of());

    /** For all the awards of one kill, to all its members. */
    private static final long WORK_OF_A_KILL = 10 * Work.OF_ONE_PAYMENT;

    /** Someone present at a kill. {@code levels} has its level before the kill, on each track that a kill pays into. */
    public record Member(String character, Map<String, Integer> levels, Boost boost) {
        /** On a track that it had no level on, it is at the first. */
        int levelOn(Track track) {
            return levels.getOrDefault(track.key(), track.firstLevel());
        }
    }

    public record Earned(String character, Award.Result result) {}

    /** Every award reads the levels from before the kill, so neither their order nor the members' changes an amount. */
    public List<Earned> ofKill(Prey monster, List<Member> present) {
        Work work = new Work(WORK_OF_A_KILL);
        List<Earned> earned = new ArrayList<>();
        for (Award award : onKill) {
            int partyLevels = present.stream()
                    .mapToInt(member -> member.levelOn(award.track()))
                    .sum();
            for (Member member : present) {
                Award.Occasion occasion = new Award.Occasion(
                        member.levelOn(award.track()), present.size(), partyLevels, monster, Map.of(), member.boost());
                earned.add(new Earned(member.character(), award.calculate(occasion, work)));
            }
        }
        return earned;
    }

    /** A track's name for a phrase, or its key if it has none. */
    public Object nameOf(String track) {
        Track row = tracks.get(track);
        return row == null || row.name() == null ? track : row.name();
    }

    /** The levels of all the tracks, as a measure of the memory that their curves take. */
    public long levels() {
        return tracks.values().stream()
                .mapToLong(track -> track.totals().size())
                .sum();
    }

    /** The rows that stored balances rely on. */
    public Stream<NamedRow> namedRows() {
        return tracks.keySet().stream()
                .map(key -> new NamedRow(Fault.child("/progression/tracks", key), NamedRow.Kind.TRACK, ""));
    }
}
