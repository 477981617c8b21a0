package dev.guerdon.rules.progression;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.loot.Offer;
import dev.guerdon.rules.loot.Words;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A count of XP, and the levels that it passes.
 *
 * @param totals the XP at which each level begins, from {@code firstLevel}. It starts at 0 and never falls
 */
public record Track(
        String key, @Nullable Words name, int firstLevel, List<Long> totals, SortedMap<Integer, Offer.Goods> rewards) {
    /** The track of this key counts the same balance as the xp section, and gives the character's level. */
    public static final String MAIN = "xp";

    public int lastLevel() {
        return firstLevel + totals.size() - 1;
    }

    public boolean hasLevels() {
        return totals.size() > 1;
    }

    public long totalAt(int level) {
        return totals.get(level - firstLevel);
    }

    /** The highest level that has begun. Several may begin at the same XP. */
    public int levelAt(long xp) {
        int begun = firstLevel;
        int notBegun = lastLevel() + 1;
        while (notBegun - begun > 1) {
            int middle = (begun + notBegun) / 2;
            if (totalAt(middle) <= xp) {
                begun = middle;
            } else {
                notBegun = middle;
            }
        }
        return begun;
    }

    /** The levels that this XP has reached, above the highest that was reached before. */
    public IntStream newLevels(long xp, @Nullable Integer highestBefore) {
        return IntStream.rangeClosed(Math.max(firstLevel, requireNonNullElse(highestBefore, 0)) + 1, levelAt(xp));
    }

    /** At most {@code count} levels, evenly spaced, with the first and the last among them. */
    public List<Integer> someLevels(int count) {
        int gaps = Math.min(count, totals.size()) - 1;
        return IntStream.rangeClosed(0, gaps)
                .mapToObj(i -> firstLevel + i * (totals.size() - 1) / Math.max(1, gaps))
                .toList();
    }
}
