package dev.guerdon.simulation.impact;

import dev.guerdon.contract.model.ImpactChange;
import dev.guerdon.contract.model.ImpactChanges;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Language;
import dev.guerdon.views.Sentences;
import java.util.Comparator;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/** Keeps the largest changes in one section of the rules (XP, loot or bounties), and counts them all. */
final class ChangeRanking {
    private static final Sentences<ImpactMeasure> SENTENCES = new Sentences<>("impact", ImpactMeasure.class);

    private record Change(ImpactMeasure.Of what, double before, double after, double size, long arrival) {}

    private static final Comparator<Change> LARGEST_FIRST = Comparator.<Change>comparingDouble(change -> -change.size())
            .thenComparingDouble(change -> -Math.abs(change.after() - change.before()))
            .thenComparingLong(Change::arrival);

    private final int limit;
    private final PriorityQueue<Change> kept = new PriorityQueue<>(LARGEST_FIRST.reversed());
    private long total;

    ChangeRanking(int limit) {
        this.limit = limit;
    }

    void compare(Map<ImpactMeasure.Of, Double> before, Map<ImpactMeasure.Of, Double> after) {
        Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .forEach(what -> {
                    double was = before.getOrDefault(what, 0.0);
                    double is = after.getOrDefault(what, 0.0);
                    // Round the relative change, so that floating-point error cannot rank equal changes differently.
                    double size = Math.rint(Math.abs(is - was)
                                    / Math.max(what.measure().leastThatMatters(), Math.max(was, is))
                                    * 1e9)
                            / 1e9;
                    if (size > 0) {
                        kept.add(new Change(what, was, is, size, total++));
                    }
                    if (kept.size() > limit) {
                        kept.remove();
                    }
                });
    }

    boolean isEmpty() {
        return total == 0;
    }

    ImpactChanges in(Language language) {
        return new ImpactChanges(
                total,
                kept.stream()
                        .sorted(LARGEST_FIRST)
                        .map(change -> new ImpactChange(
                                EnumNames.camelCase(change.what().measure()),
                                change.what().subject(),
                                SENTENCES.say(
                                        language,
                                        change.what().measure(),
                                        change.what().subject()),
                                change.before(),
                                change.after(),
                                change.size()))
                        .toList());
    }
}
