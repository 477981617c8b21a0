package dev.guerdon.simulation.impact;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.DifferenceInterval;
import dev.guerdon.contract.model.ImpactChange;
import dev.guerdon.contract.model.ImpactChanges;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Language;
import dev.guerdon.views.Sentences;
import java.util.Comparator;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the largest changes in one section of the rules (XP, loot or bounties), and counts them all. */
final class ChangeRanking {
    private static final Sentences<ImpactMeasure> SENTENCES = new Sentences<>("impact", ImpactMeasure.class);

    private record Change(
            ImpactMeasure.Of what,
            double before,
            double after,
            double size,
            long arrival,
            @Nullable String missingFrom,
            @Nullable DifferenceInterval interval) {}

    private static final Comparator<Change> LARGEST_FIRST = Comparator.<Change>comparingDouble(change -> -change.size())
            .thenComparingDouble(change -> -Math.abs(change.after() - change.before()))
            .thenComparingLong(Change::arrival);

    private final int limit;
    private final PriorityQueue<Change> kept = new PriorityQueue<>(LARGEST_FIRST.reversed());
    private long total;

    ChangeRanking(int limit) {
        this.limit = limit;
    }

    /** A reading that one side lacks is reported as missing there, so give a 0 for whatever truly is 0. */
    void compare(Map<ImpactMeasure.Of, Double> before, Map<ImpactMeasure.Of, Double> after) {
        Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .forEach(what -> add(what, before.get(what), after.get(what), null));
    }

    /** {@code interval} is null for a change that was not sampled. */
    void add(
            ImpactMeasure.Of what,
            @Nullable Double before,
            @Nullable Double after,
            @Nullable DifferenceInterval interval) {
        double was = requireNonNullElse(before, 0.0);
        double is = requireNonNullElse(after, 0.0);
        double relative = Math.abs(is - was) / Math.max(what.measure().leastThatMatters(), Math.max(was, is));
        // Round the relative change, so that floating-point error cannot rank equal changes differently.
        double size = Math.rint(relative * 1e9) / 1e9;
        if (size > 0) {
            String missingFrom = before == null ? "before" : after == null ? "after" : null;
            kept.add(new Change(what, was, is, size, total++, missingFrom, interval));
        }
        if (kept.size() > limit) {
            kept.remove();
        }
    }

    boolean isEmpty() {
        return total == 0;
    }

    ImpactChanges in(Language language, SubjectNames names) {
        return new ImpactChanges(
                total,
                kept.stream()
                        .sorted(LARGEST_FIRST)
                        .map(change -> new ImpactChange(
                                        EnumNames.camelCase(change.what().measure()),
                                        change.what().subject(),
                                        SENTENCES.say(language, change.what().measure(), names.of(change.what())),
                                        change.before(),
                                        change.after(),
                                        change.size())
                                .missingFrom(change.missingFrom())
                                .differenceInterval(change.interval()))
                        .toList());
    }
}
