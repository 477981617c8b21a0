package dev.guerdon.rules.progression;

import static java.util.Objects.requireNonNullElseGet;

import dev.guerdon.rules.loot.Offer;
import dev.guerdon.rules.loot.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The progression section as it is written. {@link ProgressionReader} checks and compiles it. */
public record WrittenProgression(
        SortedMap<String, Map<String, BigDecimal>> lookups,
        SortedMap<String, TrackRow> tracks,
        SortedMap<String, AwardRow> awards) {
    public WrittenProgression {
        lookups = requireNonNullElseGet(lookups, TreeMap::new);
        tracks = requireNonNullElseGet(tracks, TreeMap::new);
        awards = requireNonNullElseGet(awards, TreeMap::new);
    }

    public record TrackRow(
            @Nullable Words name,
            @Nullable Integer firstLevel,
            @Nullable Integer maxLevel,
            @Nullable String step,
            @Nullable String total,
            @Nullable List<Long> totals,
            @Nullable Map<String, Offer.Goods> rewards) {}

    public record AwardRow(
            String track, boolean onKill, @Nullable SortedMap<String, BigDecimal> inputs, List<StepRow> steps) {}

    public record StepRow(String name, String formula) {}
}
