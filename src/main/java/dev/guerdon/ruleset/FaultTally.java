package dev.guerdon.ruleset;

import dev.guerdon.platform.problem.RepeatedFault;
import dev.guerdon.platform.words.Labels;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps the first faults of a ruleset, one for each field, and counts those that many rows of a large table share. */
final class FaultTally {
    private static final Pattern IN_A_ROW =
            Pattern.compile("/loot/(items|monsters|tables)/[^/]*(/entries/[^/]*)?(.*)", Pattern.DOTALL);
    private static final int REPEATED_FROM = 5;
    private static final int MAX_GROUPS = 100;

    private record Place(String table, boolean inAnEntry, String field, Fault.Kind kind, String sentence) {}

    private static final class Group {
        private final Fault first;
        private long count;

        Group(Fault first) {
            this.first = first;
        }
    }

    private final Map<String, Fault> listed = new LinkedHashMap<>();
    private final Map<Place, Group> groups = new LinkedHashMap<>();
    private @Nullable String lastPointer;

    void add(Fault fault) {
        HeavyWork.stopIfAbandoned();
        if (fault.pointer().equals(lastPointer) || listed.containsKey(fault.pointer())) {
            return;
        }
        lastPointer = fault.pointer();
        if (listed.size() < Fault.MAX_LISTED) {
            listed.put(fault.pointer(), fault);
        }
        Matcher row = IN_A_ROW.matcher(fault.pointer());
        if (row.matches()) {
            Place place = new Place(
                    row.group(1),
                    row.group(2) != null,
                    row.group(3),
                    fault.kind(),
                    fault.detail().key());
            if (groups.size() < Fault.MAX_LISTED || groups.containsKey(place)) {
                groups.computeIfAbsent(place, first -> new Group(fault)).count++;
            }
        }
    }

    List<Fault> listed() {
        return List.copyOf(listed.values());
    }

    /** The commonest first. */
    List<RepeatedFault> repeated() {
        return groups.entrySet().stream()
                .filter(group -> group.getValue().count >= REPEATED_FROM)
                .map(group -> describe(group.getKey(), group.getValue()))
                .sorted(Comparator.comparingLong(fault -> -fault.count()))
                .limit(MAX_GROUPS)
                .toList();
    }

    private static RepeatedFault describe(Place place, Group group) {
        Phrase rows = switch (place.inAnEntry() ? "entries" : place.table()) {
            case "items" -> Phrase.of("rules.items");
            case "monsters" -> Phrase.of("rules.monsters");
            case "tables" -> Phrase.of("rules.tables");
            default -> Phrase.of("rules.entries");
        };
        List<String> path = place.field().isEmpty()
                ? List.of("key")
                : List.of(place.field().substring(1).split("/", -1));
        Phrase.Translated field = language -> Labels.NAMES.in(language, path);
        Phrase.Count count = new Phrase.Count(group.count);
        return new RepeatedFault(
                "/loot/" + place.table() + (place.inAnEntry() ? "/*/entries/*" : "/*") + place.field(),
                place.kind(),
                group.count,
                place.kind() == Fault.Kind.MISSING
                        ? Phrase.of("rules.manyLack", count, rows, field)
                        : Phrase.of("rules.manyShare", count, rows, field, group.first.detail()));
    }
}
