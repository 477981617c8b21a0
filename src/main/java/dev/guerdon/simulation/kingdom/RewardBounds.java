package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.RewardSearch;
import dev.guerdon.contract.model.RewardTrial;
import dev.guerdon.simulation.DifferenceIntervals;

/**
 * Where the least sufficient reward truly lies: above the trials that clearly fell short, and no higher than one that
 * was clearly enough. Like the search, it takes more gold to be no worse.
 */
final class RewardBounds {
    /** A trial is clear if luck would give it this rarely. A comparison has four bounds, which share 5%. */
    private static final double CLEAR = 0.0125;

    private RewardBounds() {}

    /** The search must have found a reward. */
    static DifferenceIntervals.Bounds of(RewardSearch search, double probability, long step) {
        long low = step;
        for (RewardTrial trial : search.getTried()) {
            long completed = trial.getCompleted().getCount();
            if (trial.getReward() < search.getReward()) {
                if (chanceOfAtMost(completed, search.getRuns(), probability) <= CLEAR) {
                    low = trial.getReward() + step;
                }
            } else if (1 - chanceOfAtMost(completed - 1, search.getRuns(), probability) <= CLEAR) {
                return new DifferenceIntervals.Bounds(low, trial.getReward());
            }
        }
        return new DifferenceIntervals.Bounds(low, null);
    }

    /** The binomial distribution, in logarithms because its first terms are too small for a double. */
    private static double chanceOfAtMost(long hits, long runs, double probability) {
        if (probability == 1) {
            return hits < runs ? 0 : 1;
        }
        double odds = probability / (1 - probability);
        double logOfTerm = runs * StrictMath.log1p(-probability);
        double chance = 0;
        for (long count = 0; count <= hits; count++) {
            chance += StrictMath.exp(logOfTerm);
            logOfTerm += StrictMath.log(odds * (runs - count) / (count + 1));
        }
        return chance;
    }
}
