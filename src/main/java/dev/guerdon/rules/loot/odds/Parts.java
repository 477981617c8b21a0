package dev.guerdon.rules.loot.odds;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.loot.DropTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts one draw of an encounter's tables into parts that do not affect each other, so that each can be solved alone. */
final class Parts {
    private static final Part NOTHING = new Part.InTurn(List.of());

    private record Drawn(TableTree.Node table, boolean guaranteed) {}

    private final Map<Drawn, Part> ofTables = new HashMap<>();
    private final LongConsumer spend;

    private Parts(LongConsumer spend) {
        this.spend = spend;
    }

    static List<Part> independent(TableTree tree) {
        Parts parts = new Parts(tree.spend);
        return parts.split(parts.table(tree.root, false));
    }

    private Part table(TableTree.@Nullable Node table, boolean guaranteed) {
        if (table == null) {
            return NOTHING;
        }
        Drawn drawn = new Drawn(table, guaranteed);
        Part part = ofTables.get(drawn);
        if (part == null) {
            part = table.isSteady()
                    ? new Part.Steady(chances -> chances.ofTable(table))
                    : table.picksOne ? oneOf(table, guaranteed) : each(table, guaranteed);
            ofTables.put(drawn, part);
        }
        return part;
    }

    private Part each(TableTree.Node table, boolean guaranteed) {
        List<TableTree.Branch> steady =
                table.branches.stream().filter(TableTree.Branch::isSteady).toList();
        List<Part> parts = new ArrayList<>();
        if (!steady.isEmpty()) {
            parts.add(new Part.Steady(chances -> chances.ofEach(steady)));
        }
        table.branches.stream()
                .filter(branch -> !branch.isSteady())
                .forEach(branch -> parts.add(attempt(branch, guaranteed)));
        return new Part.InTurn(parts);
    }

    private Part attempt(TableTree.Branch branch, boolean guaranteed) {
        Part dropped = dropped(branch, guaranteed);
        Part missed = table(branch.otherwise(), guaranteed);
        if (branch.ramp() != null) {
            return new Part.Try(branch, branch.ramp(), guaranteed, dropped, missed);
        }
        return branch.chance() == 1
                ? dropped
                : branch.chance() == 0
                        ? missed
                        : new Part.OneOf(List.of(dropped, missed), List.of(branch.chance(), 1 - branch.chance()));
    }

    private Part oneOf(TableTree.Node table, boolean guaranteed) {
        Map<Boolean, List<TableTree.Branch>> bySteadiness = table.branches.stream()
                .filter(branch -> branch.chance() > 0)
                .collect(Collectors.partitioningBy(TableTree.Branch::isSteady));
        List<TableTree.Branch> steady = requireNonNull(bySteadiness.get(true));
        List<Part> parts = new ArrayList<>();
        List<Double> shares = new ArrayList<>();
        if (!steady.isEmpty()) {
            double together =
                    steady.stream().mapToDouble(TableTree.Branch::chance).sum();
            parts.add(new Part.Steady(chances -> chances.ofOneAmong(steady, steady.size(), together)));
            shares.add(together);
        }
        for (TableTree.Branch branch : requireNonNull(bySteadiness.get(false))) {
            parts.add(dropped(branch, guaranteed));
            shares.add(branch.chance());
        }
        return parts.isEmpty() ? NOTHING : new Part.OneOf(parts, shares);
    }

    private Part dropped(TableTree.Branch branch, boolean guaranteed) {
        DropTable.Entry entry = branch.entry();
        return branch.table() == null || branch.table().isSteady()
                ? new Part.Steady(chances -> chances.ofDrop(branch))
                : new Part.Repeated(table(branch.table(), guaranteed || entry.guaranteed()), entry.min(), entry.max());
    }

    /** Parts that always happen, a fixed number of times, depend on each other only through the counters that they share. */
    private List<Part> split(Part part) {
        if (part instanceof Part.Repeated repeated && repeated.min() == repeated.max()) {
            return split(repeated.part()).stream()
                    .<Part>map(inner -> new Part.Repeated(inner, repeated.min(), repeated.max()))
                    .toList();
        }
        return part instanceof Part.InTurn inTurn
                ? joinedByCounter(inTurn.parts().stream()
                        .flatMap(inner -> split(inner).stream())
                        .toList())
                : List.of(part);
    }

    /** Each part points at an earlier one that it is joined to, and the first of a group points at itself. */
    private List<Part> joinedByCounter(List<Part> parts) {
        int[] joinedTo = IntStream.range(0, parts.size()).toArray();
        Map<String, Integer> firstWith = new HashMap<>();
        for (int i = 0; i < parts.size(); i++) {
            for (Part inner : parts.get(i).all()) {
                spend.accept(5);
                Integer earlier = inner instanceof Part.Try attempt
                        ? firstWith.putIfAbsent(attempt.ramp().counter(), i)
                        : null;
                if (earlier != null) {
                    int one = first(joinedTo, earlier);
                    int other = first(joinedTo, i);
                    joinedTo[Math.max(one, other)] = Math.min(one, other);
                }
            }
        }
        SortedMap<Integer, List<Part>> groups = new TreeMap<>();
        IntStream.range(0, parts.size())
                .forEach(i -> groups.computeIfAbsent(first(joinedTo, i), key -> new ArrayList<>())
                        .add(parts.get(i)));
        return groups.values().stream().<Part>map(Part.InTurn::new).toList();
    }

    private static int first(int[] joinedTo, int part) {
        int first = part;
        while (joinedTo[first] != first) {
            first = joinedTo[first];
        }
        return first;
    }
}
