package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.SimulatedThing;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.values.Luck;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A figure that the rules know as a thing, and that may have a route to follow. */
abstract class NonHero extends Combatant {
    final SimulatedThing given;
    private final Deque<Point> route;
    private Observation.@Nullable OfThing reported;

    NonHero(SimulatedThing given, List<Point> route, int attack, int ticksForAStep, Luck luck) {
        super(
                given.getId(),
                World.point(given.getPosition()),
                new Body(given.getSize(), given.getHitPoints(), attack, 0, ticksForAStep),
                luck);
        this.given = given;
        this.route = new ArrayDeque<>(route);
    }

    /** Returns false if it has not set out, or has come to the end. */
    final boolean followRoute(SimulatedGame field) {
        while (position().equals(route.peek())) {
            route.remove();
        }
        if (route.isEmpty() || !hasSetOut(field)) {
            return false;
        }
        walk(field, field.land(), route.element());
        return true;
    }

    final boolean hasSetOut(SimulatedGame field) {
        return field.tick() >= given.getStartTick();
    }

    /** Null if nothing has changed since the last. */
    final Observation.@Nullable OfThing report(SimulatedGame field) {
        boolean dead = healthPercent() == 0;
        Observation.OfThing report = new Observation.OfThing(
                id,
                null,
                position(),
                null,
                null,
                healthPercent() < 100,
                hasSetOut(field),
                null,
                dead,
                !dead && !isPresent());
        if (report.equals(reported) || (reported != null && (reported.dead() || reported.gone()))) {
            return null;
        }
        reported = report;
        return report;
    }
}
