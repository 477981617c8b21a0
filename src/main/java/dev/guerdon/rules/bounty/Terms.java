package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** What a bounty copies from the rules when it is posted. Radii are in tiles. */
public record Terms(
        List<Long> raises,
        int walkersPercent,
        int renownPerFame,
        int reach,
        int sight,
        int killRadius,
        int supportRadius,
        int supportSeconds,
        int postRadius,
        int watchTicks,
        int patrolTicks,
        int besideRadius,
        int homeRadius,
        int safeRadius,
        int escortTicks,
        int rallyDistance,
        int rallyRadius,
        int musterTicks,
        SortedMap<String, MusterSize> musterSizes,
        int extraPlaces) {

    public record MusterSize(int fromSide, int heroes) {}

    public long smallestRaise() {
        return Collections.min(raises);
    }

    public int musterFor(int strongholdSide) {
        return musterSizes.values().stream()
                .filter(row -> row.fromSide() <= strongholdSide)
                .max(Comparator.comparingInt(MusterSize::fromSide))
                .orElseThrow()
                .heroes();
    }

    /** Multiples of the smallest keep the rewards that raises can reach evenly spaced, so that a hint can search them. */
    public static List<Fault> faultsOfRaises(List<Long> raises) {
        long smallest = raises.stream().mapToLong(Long::longValue).min().orElse(0);
        return smallest > 0 && raises.stream().anyMatch(raise -> raise % smallest != 0)
                ? List.of(new Fault("", Fault.Kind.NOT_ALLOWED, Phrase.of("rules.raisesNotMultiples")))
                : List.of();
    }

    List<Fault> faults() {
        List<Fault> faults = new ArrayList<>(Fault.under("/raises", faultsOfRaises(raises)));
        Set<Integer> sides =
                musterSizes.values().stream().map(MusterSize::fromSide).collect(Collectors.toSet());
        if (!sides.contains(1) || sides.size() < musterSizes.size()) {
            faults.add(new Fault("/musterSizes", Fault.Kind.NOT_ALLOWED, Phrase.of("rules.musterSizes")));
        }
        return faults;
    }
}
