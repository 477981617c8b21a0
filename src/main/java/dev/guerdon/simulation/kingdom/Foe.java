package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.SimulatedThing;
import dev.guerdon.rules.bounty.Footprint;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.bounty.Thing;
import dev.guerdon.rules.values.Luck;
import org.jspecify.annotations.Nullable;

/** A monster, which hunts what it sees near its lair or its route, or a stronghold, which strikes what comes to its walls. */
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
    void act(SimulatedGame field) {
        Combatant prey = nearest(field.prey(), SIGHT);
        if (prey != null && reaches(prey.footprint())) {
            strike(field, prey);
        } else if (isMonster()) {
            prowl(field, prey);
        }
    }

    private void prowl(SimulatedGame field, @Nullable Combatant prey) {
        if (prey != null && Footprint.of(lair).within(LEASH, prey.position())) {
            walk(field, field.land(), prey.position());
        } else if (followRoute(field)) {
            lair = position();
        } else {
            wander(field, field.land(), lair, PROWL_RADIUS);
        }
    }
}
