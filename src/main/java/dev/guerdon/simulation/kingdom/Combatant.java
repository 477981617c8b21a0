package dev.guerdon.simulation.kingdom;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.bounty.Footprint;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.values.Luck;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Anyone who walks, fights or can be hurt in a run. Each has its own random stream, so that what happens to one does
 * not change another's rolls.
 */
abstract class Combatant {
    /** A target must be nearer than this many tiles to be hit. */
    static final int ARMS_LENGTH = 2;

    private static final int TICKS_FOR_A_BLOW = 5;
    private static final int HIT_PERCENT = 75;

    /** This much armour halves a blow. */
    private static final int ARMOUR_SCALE = 50;

    record Body(int size, int hitPoints, int attack, int armour, int ticksForAStep) {}

    /**
     * What the cached path was found for. {@code hopeless} means that no path exists, so the search is not repeated
     * until the destination or the passage changes.
     */
    private record Errand(PathFinder.Passage passage, Point destination, boolean hopeless) {
        boolean isTo(PathFinder.Passage through, Point tile) {
            return passage.equals(through) && destination.equals(tile);
        }
    }

    final String id;
    final Luck luck;
    private final Body body;
    private Point position;
    private Point stroll;
    private @Nullable Errand errand;
    private Deque<Point> way = new ArrayDeque<>();
    private long hitPoints;
    private int nextStepTick;
    private int nextBlowTick;

    Combatant(String id, Point position, Body body, Luck luck) {
        this.id = id;
        this.position = position;
        this.stroll = position;
        this.body = body;
        this.luck = luck;
        this.hitPoints = body.hitPoints();
    }

    abstract void act(SimulatedGame game);

    /** Alive, and on the map. */
    boolean isPresent() {
        return hitPoints > 0;
    }

    final Point position() {
        return position;
    }

    final Footprint footprint() {
        return Footprint.around(position, body.size());
    }

    final double healthPercent() {
        return 100.0 * hitPoints / body.hitPoints();
    }

    final void heal(int percent) {
        hitPoints = Math.min(body.hitPoints(), hitPoints + Math.max(1, body.hitPoints() * percent / 100));
    }

    final void walk(SimulatedGame game, PathFinder.Passage passage, Point destination) {
        if (game.tick() >= nextStepTick) {
            if (errand == null || !errand.isTo(passage, destination) || (way.isEmpty() && !errand.hopeless())) {
                way = passage.way(position, destination);
                errand = new Errand(passage, destination, way.isEmpty());
            }
            position = requireNonNullElse(way.poll(), position);
            nextStepTick = game.tick() + body.ticksForAStep();
        }
    }

    /** Walks to a random spot near the centre, and now and then picks another. */
    final void wander(SimulatedGame game, PathFinder.Passage passage, Point centre, int radius) {
        if (luck.below(20) == 0 || !Footprint.of(centre).within(2 * radius, stroll)) {
            stroll = new Point(
                    centre.x() + (int) luck.between(-radius, radius), centre.y() + (int) luck.between(-radius, radius));
        }
        walk(game, passage, stroll);
    }

    final boolean reaches(Footprint place) {
        return footprint().within(ARMS_LENGTH, place);
    }

    /** A blow does from half to one and a half times the attack, less what armour stops. */
    final void strike(SimulatedGame game, Combatant victim) {
        if (game.tick() >= nextBlowTick && body.attack() > 0) {
            nextBlowTick = game.tick() + TICKS_FOR_A_BLOW;
            long damage = body.attack()
                    * luck.between(50, 150)
                    * ARMOUR_SCALE
                    / (100L * (ARMOUR_SCALE + victim.body.armour()));
            if (luck.below(100) < HIT_PERCENT) {
                victim.hitPoints = Math.max(0, victim.hitPoints - Math.max(1, damage));
            }
        }
    }

    /** The nearest combatant present within the radius, the first if several tie. Null if there is none. */
    final <T extends Combatant> @Nullable T nearest(List<T> others, int radius) {
        Footprint here = footprint();
        T nearest = null;
        double least = radius;
        for (T other : others) {
            double distance = other.isPresent() ? here.distanceTo(other.footprint()) : least;
            if (distance < least) {
                nearest = other;
                least = distance;
            }
        }
        return nearest;
    }
}
