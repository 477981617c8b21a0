package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.SimulatedThing;
import dev.guerdon.rules.bounty.Footprint;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.bounty.Thing;
import dev.guerdon.rules.values.Luck;
import org.jspecify.annotations.Nullable;

/**
 * A monster or a stronghold. A monster hunts what it sees near its lair or its route; a stronghold stays put and
 * strikes what comes to its walls.
 */
final class Foe extends NonHero {
    private static final int TICKS_FOR_A_STEP = 3;
    private static final int SIGHT = 6;
    private static final int LEASH = 10;
    private static final int PROWL_RADIUS = 3;

    private Point lair;

    Foe(SimulatedThing given, Luck luck) {
        super(given, World.route(given), given.getThreat(), TICKS_FOR_A_STEP, luck);
        lair = position();
    }

    boolean isMonster() {
        return World.kind(given) == Thing.Kind.MONSTER;
    }

    @Override
    void act(SimulatedGame game) {
        Combatant prey = nearest(game.prey(), SIGHT);
        if (prey != null && reaches(prey.footprint())) {
            strike(game, prey);
        } else if (isMonster()) {
            prowl(game, prey);
        }
    }

    private void prowl(SimulatedGame game, @Nullable Combatant prey) {
        if (prey != null && Footprint.of(lair).within(LEASH, prey.position())) {
            walk(game, game.land(), prey.position());
        } else if (followRoute(game)) {
            lair = position();
        } else {
            wander(game, game.land(), lair, PROWL_RADIUS);
        }
    }
}
