package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.BountyType;
import dev.guerdon.contract.model.Rate;
import dev.guerdon.contract.model.RewardSearch;
import dev.guerdon.contract.model.RewardTrial;
import dev.guerdon.contract.model.SimulatedFlag;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.simulation.DifferenceIntervals;
import dev.guerdon.simulation.Estimates;
import dev.guerdon.simulation.WorkAllowance;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Searches for the least reward at which one flag is completed with the given probability. It tries only multiples of
 * {@code step}.
 */
record LeastRewardSearch(int flag, double probability, long step, long maxReward, int runs, long seed) {
    void requireAllowed(World world, Drafts.Pair rulesets, WorkAllowance allowance) {
        List<SimulatedFlag> flags = world.given.getFlags();
        if (flag >= flags.size()) {
            throw Refusal.againstRules(
                    "/flag", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("simulation.noSuchFlag", flags.size()));
        }
        if (flags.get(flag).getType() == BountyType.WARNING) {
            throw Refusal.againstRules("/flag", Fault.Kind.NOT_ALLOWED, Phrase.of("simulation.warningHasNoReward"));
        }
        if (maxReward < step) {
            throw Refusal.invalid(
                    "/maxReward", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("rules.atLeastField", Phrase.label("step")));
        }
        int doublings = Long.SIZE - Long.numberOfLeadingZeros(maxReward / step - 1);
        KingdomSamples.requireAllowed(world, rulesets, runs, Math.max(1, 2 * doublings), allowance);
    }

    /**
     * Doubles the reward until it is enough, then bisects. It does not start from the maximum, because more gold is not
     * always better: it can draw a hero away from another bounty that clears the way.
     */
    RewardSearch search(RunSetup setup, HeavyWork work) {
        SortedMap<Long, RewardTrial> tried = new TreeMap<>();
        long most = maxReward / step;
        long tooFew = 0;
        long enough = 0;
        while (enough == 0 ? tooFew < most : enough - tooFew > 1) {
            long steps = enough == 0 ? Math.min(most, Math.max(1, 2 * tooFew)) : (tooFew + enough) / 2;
            RunSetup offer = setup.withReward(flag, steps * step);
            Rate completed =
                    Estimates.rate(work.fold(runs, number -> completes(offer, number) ? 1 : 0, Integer::sum), runs);
            tried.put(steps, new RewardTrial(steps * step, completed));
            if (completed.getRate() >= probability) {
                enough = steps;
            } else {
                tooFew = steps;
            }
        }
        return new RewardSearch(
                        setup.ruleset().ref(),
                        setup.ruleset().draft(),
                        Long.toString(seed),
                        (long) runs,
                        List.copyOf(tried.values()))
                .reward(enough == 0 ? null : enough * step);
    }

    private boolean completes(RunSetup setup, int number) {
        KingdomRun run = new KingdomRun(setup, seed, number);
        while (!run.isOver() && !run.progressOf(flag).isOver()) {
            run.advance();
        }
        return run.progressOf(flag).isCompleted();
    }

    RewardSearch compared(RewardSearch main, RewardSearch other) {
        if (main.getReward() != null && other.getReward() != null) {
            other.rewardDifference(main.getReward() - other.getReward())
                    .differenceInterval(DifferenceIntervals.ofBounds(
                            RewardBounds.of(main, probability, step), RewardBounds.of(other, probability, step)));
        }
        return main.comparison(other);
    }
}
