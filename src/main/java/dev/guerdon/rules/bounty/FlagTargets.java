package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.EnumNames;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a flag at a point would be placed on. Where several things fit, all are listed, nearest first. */
public record FlagTargets(@Nullable Obstacle obstacle, List<Candidate> candidates) {
    public enum Obstacle {
        OFF_MAP,
        UNREACHABLE,
        NOTHING_THERE
    }

    public record Candidate(String id, String kind, Point position, double distance) {}

    /** A null type asks for the targets of a spell, which are the wounded heroes near the point. */
    public static FlagTargets at(Kingdom kingdom, BountyRules rules, Bounty.@Nullable Type type, Point point) {
        return at(new WorkingKingdom(kingdom, rules), type, point);
    }

    static FlagTargets at(WorkingKingdom working, Bounty.@Nullable Type type, Point point) {
        if (!working.terrain.contains(point)) {
            return new FlagTargets(Obstacle.OFF_MAP, List.of());
        }
        if (type != null && type.placedOnATile()) {
            return new FlagTargets(
                    type == Bounty.Type.EXPLORE && !working.terrain.reachable(working.castle(), point)
                            ? Obstacle.UNREACHABLE
                            : null,
                    List.of());
        }
        Stream<Candidate> fitting = type == null
                ? working.heroes.values().stream()
                        .filter(hero -> !hero.dead() && hero.healthPercent() < 100)
                        .map(hero -> new Candidate(
                                hero.id(),
                                "hero",
                                hero.position(),
                                Footprint.of(hero.position()).distanceTo(point)))
                : working.things.values().stream()
                        .filter(thing -> thing.kind().flag == type)
                        .map(thing -> new Candidate(
                                thing.id(),
                                EnumNames.camelCase(thing.kind()),
                                thing.position(),
                                thing.footprint().distanceTo(point)));
        List<Candidate> near = fitting.filter(candidate -> candidate.distance() < working.rules.pointerRadius())
                .sorted(Comparator.comparingDouble(Candidate::distance))
                .toList();
        return new FlagTargets(near.isEmpty() ? Obstacle.NOTHING_THERE : null, near);
    }
}
