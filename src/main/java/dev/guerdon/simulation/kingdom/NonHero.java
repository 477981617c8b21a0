package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.SimulatedThing;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.values.Luck;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A monster, stronghold or carrier: a combatant that is reported to the rules as a thing. It may have a route. */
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

    /** Walks along the route. Returns false if it has not set out yet, or has reached the end. */
    final boolean followRoute(SimulatedGame game) {
        while (position().equals(route.peek())) {
            route.remove();
        }
        if (route.isEmpty() || !hasSetOut(game)) {
            return false;
        }
        walk(game, game.land(), route.element());
        return true;
    }

    final boolean hasSetOut(SimulatedGame game) {
        return game.tick() >= given.getStartTick();
    }

    /** The report for this tick. Null if nothing has changed, or if it was already reported dead or gone. */
    final Observation.@Nullable OfThing report(SimulatedGame game) {
        boolean dead = healthPercent() == 0;
        Observation.OfThing report = new Observation.OfThing(
                id,
                null,
                position(),
                null,
                null,
                healthPercent() < 100,
                hasSetOut(game),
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
