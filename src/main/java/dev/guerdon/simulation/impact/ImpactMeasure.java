package dev.guerdon.simulation.impact;

import java.util.List;

/**
 * What an impact report measures. Each has a sentence, whose placeholders are filled with the subject, such as a race.
 */
enum ImpactMeasure {
    ATTACK_PER_CYCLE,
    HEAL_PER_CYCLE,
    SPRINT_PER_CYCLE,
    WORTH_AS_TARGET,
    ATTACK_ON_ALLY,
    ATTACK_ON_ENEMY_PLANE,
    TURN,
    TURN_ON_ENEMY_PLANE,
    BLOW_TAKEN,
    BLOW_DODGED,
    HEAL_RECEIVED,
    DEATH_LOSS,
    COINS_TAKEN,
    OBJECT_HIT,
    OBJECT_DESTROYED,
    LEVEL_TOTAL,
    LEVEL_REWARD,
    AWARD,
    AWARD_FOR_MONSTER,
    KILLS_TO_LEVEL,
    GOLD,
    CONTESTED,
    RARITY,
    ITEM,
    PREFIX,
    STAT,
    CURRENCY,
    ITEM_TOTAL,
    CURRENCY_TOTAL,
    OFFER_COST,
    OFFER_REWARD,
    OFFER_LIMIT,
    DEFAULT_COST,
    BOUNTY_XP,
    UPTAKE,
    COMPLETION,
    MEDIAN_TICKS;

    /**
     * A change is ranked relative to the amount, or to this value if the amount is smaller, so that tiny amounts do not
     * top the ranking. For drops it is one in a hundred kills.
     */
    double leastThatMatters() {
        return switch (this) {
            case CONTESTED,
                    RARITY,
                    ITEM,
                    PREFIX,
                    STAT,
                    CURRENCY,
                    ITEM_TOTAL,
                    CURRENCY_TOTAL,
                    OFFER_REWARD,
                    LEVEL_REWARD,
                    UPTAKE,
                    COMPLETION -> 0.01;
            default -> 1;
        };
    }

    record Of(ImpactMeasure measure, List<String> subject) {}

    Of of(String... subject) {
        return new Of(this, List.of(subject));
    }
}
