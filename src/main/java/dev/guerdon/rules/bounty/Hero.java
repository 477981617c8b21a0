package dev.guerdon.rules.bounty;

import org.jspecify.annotations.Nullable;

/** A hero as the game last reported it. Traits run from 0 to 1. */
public record Hero(
        String id,
        int level,
        Point position,
        double healthPercent,
        int attack,
        int armour,
        int potions,
        double greed,
        double glory,
        double safety,
        double curiosity,
        boolean guard,
        boolean controlled,
        boolean resting,
        boolean dead,
        Mind mind) {

    /**
     * What the rules remember of a hero between ticks. {@code marchOn} is a stronghold that the hero wants to attack
     * unpaid, and {@code passedOver} describes its last refusal, so that the same refusal is not reported again.
     */
    public record Mind(
            @Nullable Long helpedTick,
            @Nullable String marchOn,
            boolean marching,
            @Nullable String passedOver,
            int potionsToBuy) {
        public static final Mind BLANK = new Mind(null, null, false, null, 0);

        Mind withMarch(@Nullable String stronghold, boolean underWay) {
            return new Mind(helpedTick, stronghold, underWay, passedOver, potionsToBuy);
        }

        Mind withoutPlans() {
            return withMarch(null, false).withRefusal(null, 0);
        }

        Mind withRefusal(@Nullable String refusal, int potions) {
            return new Mind(helpedTick, marchOn, marching, refusal, potions);
        }
    }

    Hero with(Mind changed) {
        return with(potions, changed);
    }

    Hero with(int potionCount, Mind changed) {
        return new Hero(
                id,
                level,
                position,
                healthPercent,
                attack,
                armour,
                potionCount,
                greed,
                glory,
                safety,
                curiosity,
                guard,
                controlled,
                resting,
                dead,
                changed);
    }

    /** Alive, and not resting at home. */
    boolean inTheField() {
        return !dead && !resting;
    }
}
