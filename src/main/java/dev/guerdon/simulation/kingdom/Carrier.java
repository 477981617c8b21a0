package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.SimulatedThing;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.values.Luck;
import java.util.stream.Stream;

/** A tax collector or a caravan. It keeps to its road, and with no escort it runs from monsters. */
final class Carrier extends NonHero {
    private static final int TICKS_FOR_A_STEP = 4;
    private static final int FLEES_WITHIN = 5;

    /** At the end of its road, the carrier leaves the map after this many ticks without an escort. */
    private static final int TICKS_TO_UNLOAD = 25;

    private int ticksUnloading;

    Carrier(SimulatedThing given, Point home, Luck luck) {
        super(given, Stream.concat(World.route(given).stream(), Stream.of(home)).toList(), 0, TICKS_FOR_A_STEP, luck);
    }

    @Override
    boolean isPresent() {
        return super.isPresent() && ticksUnloading < TICKS_TO_UNLOAD;
    }

    @Override
    void act(SimulatedGame game) {
        boolean escorted = game.isEscorted(id);
        Foe threat = escorted ? null : nearest(game.monsters(), FLEES_WITHIN);
        if (threat != null) {
            Point here = position();
            walk(
                    game,
                    game.land(),
                    new Point(
                            here.x()
                                    + Integer.signum(
                                            here.x() - threat.position().x()),
                            here.y()
                                    + Integer.signum(
                                            here.y() - threat.position().y())));
        } else if (!followRoute(game) && hasSetOut(game) && !escorted) {
            ticksUnloading++;
        }
    }
}
