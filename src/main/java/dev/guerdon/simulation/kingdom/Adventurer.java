package dev.guerdon.simulation.kingdom;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.PotionGift;
import dev.guerdon.contract.model.SimulatedHero;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Orders;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.values.Luck;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A simulated hero. It obeys its order from the bounty rules, and rests or strolls when it has none. */
final class Adventurer extends Combatant {
    private static final int TICKS_FOR_A_STEP = 2;
    private static final int BADLY_HURT_PERCENT = 40;
    private static final int POTION_HEALS_PERCENT = 40;
    private static final int STROLL_RADIUS = 5;

    private final SimulatedHero given;
    private final Point home;
    private final Queue<PotionGift> giftsToCome = new PriorityQueue<>(Comparator.comparing(PotionGift::getTick));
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
        giftsToCome.addAll(World.gifts(given));
        receiveGifts(arrivalTick());
    }

    int arrivalTick() {
        return requireNonNullElse(given.getArrivalTick(), 0);
    }

    void receiveGifts(int tick) {
        while (!giftsToCome.isEmpty() && giftsToCome.element().getTick() <= tick) {
            potions += giftsToCome.remove().getPotions();
        }
    }

    int potions() {
        return potions;
    }

    @Override
    void act(SimulatedGame game) {
        if (potions > 0 && healthPercent() < BADLY_HURT_PERCENT) {
            potions--;
            heal(POTION_HEALS_PERCENT);
        }
        PathFinder.Passage passage = game.passageFor(given.getLevel());
        Orders.Order order = game.orderOf(id);
        Point destination = order == null ? null : order.destination();
        if (order == null || destination == null) {
            idle(game, passage);
            return;
        }
        Foe foe = order.type() == Orders.Kind.ATTACK ? game.foe(order.target()) : null;
        if (foe != null && reaches(foe.footprint())) {
            strike(game, foe);
        } else if (order.potions() != null && reaches(game.haven(order.target()).walls())) {
            int bought = game.sellPotions(order.potions());
            potions += bought;
            spent = bought * game.potions().price();
        } else {
            walk(game, passage, destination);
        }
    }

    /**
     * With no order, the hero fights an adjacent monster unless badly hurt, and never fights a stronghold. Otherwise it
     * goes to an inn or the castle to heal, or strolls if unhurt.
     */
    private void idle(SimulatedGame game, PathFinder.Passage passage) {
        Foe assailant = nearest(game.monsters(), ARMS_LENGTH);
        if (assailant != null && healthPercent() >= BADLY_HURT_PERCENT) {
            strike(game, assailant);
        } else if (healthPercent() == 100) {
            wander(game, passage, home, STROLL_RADIUS);
        } else {
            SimulatedGame.Haven haven = game.havenNearest(position());
            if (reaches(haven.walls())) {
                heal(1);
            } else {
                walk(game, passage, haven.centre());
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

    /** The hero's report for this tick, or null if its death has already been reported. */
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
