package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.SimulatedHero;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Orders;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.values.Luck;
import org.jspecify.annotations.Nullable;

/** A hero in a run. It obeys the order that the rules give it, and with none it rests or strolls. */
final class Adventurer extends Combatant {
    private static final int TICKS_FOR_A_STEP = 2;
    private static final int BADLY_HURT_PERCENT = 40;
    private static final int POTION_HEALS_PERCENT = 40;
    private static final int STROLL_RADIUS = 5;

    private final SimulatedHero given;
    private final Point home;
    private int potions;
    private long spent;
    private Point reportedPosition;
    private boolean deathReported;

    Adventurer(SimulatedHero given, Point home, Luck luck) {
        super(
                given.getId(),
                home,
                new Body(1, given.getHitPoints(), given.getAttack(), given.getArmour(), TICKS_FOR_A_STEP),
                luck);
        this.given = given;
        this.home = home;
        this.reportedPosition = home;
        this.potions = given.getPotions();
    }

    int potions() {
        return potions;
    }

    @Override
    void act(SimulatedGame field) {
        if (potions > 0 && healthPercent() < BADLY_HURT_PERCENT) {
            potions--;
            heal(POTION_HEALS_PERCENT);
        }
        PathFinder.Passage passage = field.passageFor(given.getLevel());
        Orders.Order order = field.orderOf(id);
        Point destination = order == null ? null : order.destination();
        if (order == null || destination == null) {
            idle(field, passage);
            return;
        }
        Foe foe = order.type() == Orders.Kind.ATTACK ? field.foe(order.target()) : null;
        if (foe != null && reaches(foe.footprint())) {
            strike(field, foe);
        } else if (order.potions() != null
                && reaches(field.haven(order.target()).walls())) {
            int bought = field.sellPotions(order.potions());
            potions += bought;
            spent = bought * field.potions().price();
        } else {
            walk(field, passage, destination);
        }
    }

    /** It hits back at a monster unless it is badly hurt. From a stronghold it can always walk away. */
    private void idle(SimulatedGame field, PathFinder.Passage passage) {
        Foe assailant = nearest(field.monsters(), ARMS_LENGTH);
        if (assailant != null && healthPercent() >= BADLY_HURT_PERCENT) {
            strike(field, assailant);
        } else if (healthPercent() == 100) {
            wander(field, passage, home, STROLL_RADIUS);
        } else {
            SimulatedGame.Haven haven = field.havenNearest(position());
            if (reaches(haven.walls())) {
                heal(1);
            } else {
                walk(field, passage, haven.centre());
            }
        }
    }

    Observation.OfHero introduction(double traitSpread) {
        return new Observation.OfHero(
                id,
                given.getLevel(),
                home,
                100.0,
                given.getAttack(),
                given.getArmour(),
                potions,
                trait(given.getGreed(), traitSpread),
                trait(given.getGlory(), traitSpread),
                trait(given.getSafety(), traitSpread),
                trait(given.getCuriosity(), traitSpread),
                given.getGuard(),
                null,
                null,
                null,
                false,
                null,
                null,
                false,
                given.getGold(),
                0);
    }

    private double trait(double usual, double spread) {
        return Math.max(0, Math.min(1, usual + spread * luck.between(-100, 100) / 100));
    }

    /** Null once its death has been told. */
    Observation.@Nullable OfHero report() {
        if (deathReported) {
            return null;
        }
        deathReported = !isPresent();
        Observation.OfHero report = new Observation.OfHero(
                id,
                null,
                position().equals(reportedPosition) ? null : position(),
                healthPercent(),
                null,
                null,
                potions,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                deathReported,
                false,
                null,
                null,
                false,
                0,
                spent);
        reportedPosition = position();
        spent = 0;
        return report;
    }
}
