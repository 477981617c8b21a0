package dev.guerdon.rules.bounty;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game's report of what has changed up to a tick. A null field means no change. */
public record Observation(
        long tick, List<OfHero> heroes, List<OfThing> things, List<OfArea> areas, Kingdom.@Nullable Potions potions) {
    public record OfHero(
            String id,
            @Nullable Integer level,
            @Nullable Point position,
            @Nullable Double healthPercent,
            @Nullable Integer attack,
            @Nullable Integer armour,
            @Nullable Integer potions,
            @Nullable Double greed,
            @Nullable Double glory,
            @Nullable Double safety,
            @Nullable Double curiosity,
            @Nullable Boolean guard,
            @Nullable Boolean controlled,
            @Nullable Boolean resting,
            @Nullable Boolean dead,
            boolean gone,
            @Nullable String helped,
            @Nullable String marchOn,
            boolean stopsMarching,
            long earned,
            long spent) {}

    public record OfThing(
            String id,
            Thing.@Nullable Kind kind,
            @Nullable Point position,
            @Nullable Integer size,
            @Nullable Integer threat,
            @Nullable Boolean wounded,
            @Nullable Boolean setOut,
            @Nullable String tradingPost,
            boolean dead,
            boolean gone) {}

    public record OfArea(
            int x,
            int y,
            int width,
            int height,
            @Nullable Boolean walkable,
            @Nullable Boolean explored) {}
}
