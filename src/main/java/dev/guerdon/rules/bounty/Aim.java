package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Names;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a flag at a point would be placed on. Where several things fit, all are listed, nearest first. */
public record Aim(@Nullable Obstacle obstacle, List<Candidate> candidates) {
    public enum Obstacle {
        OFF_MAP,
        UNREACHABLE,
        NOTHING_THERE
    }

    public record Candidate(String id, String kind, Point position, double distance) {}

    /** With no type it is for a spell, which is cast on a wounded hero. */
    public static Aim at(Kingdom kingdom, BountyRules rules, Bounty.@Nullable Type type, Point point) {
        return at(new Board(kingdom, rules), type, point);
    }

    static Aim at(Board board, Bounty.@Nullable Type type, Point point) {
        if (!board.terrain.contains(point)) {
            return new Aim(Obstacle.OFF_MAP, List.of());
        }
        if (type != null && type.placedOnATile()) {
            return new Aim(
                    type == Bounty.Type.EXPLORE && !board.terrain.reachable(board.castle(), point)
                            ? Obstacle.UNREACHABLE
                            : null,
                    List.of());
        }
        Stream<Candidate> fitting = type == null
                ? board.heroes.values().stream()
                        .filter(hero -> !hero.dead() && hero.healthPercent() < 100)
                        .map(hero -> new Candidate(
                                hero.id(),
                                "hero",
                                hero.position(),
                                Footprint.of(hero.position()).distanceTo(point)))
                : board.things.values().stream()
                        .filter(thing -> thing.kind().flag == type)
                        .map(thing -> new Candidate(
                                thing.id(),
                                Names.camelCase(thing.kind()),
                                thing.position(),
                                thing.footprint().distanceTo(point)));
        List<Candidate> near = fitting.filter(candidate -> candidate.distance() < board.rules.pointerRadius())
                .sorted(Comparator.comparingDouble(Candidate::distance))
                .toList();
        return new Aim(near.isEmpty() ? Obstacle.NOTHING_THERE : null, near);
    }
}
