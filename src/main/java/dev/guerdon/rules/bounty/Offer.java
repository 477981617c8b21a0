package dev.guerdon.rules.bounty;

import org.jspecify.annotations.Nullable;

/**
 * A bounty as one hero sees it. {@code raiseStep} is 0 if the reward cannot be raised, and a null {@code threat} means
 * that the work is not dangerous. {@code gatheringFor} is the size of the party that the hero may expect to gather, or
 * 0. {@code havenDistance} is from the work to the nearest inn or the castle.
 */
public record Offer(
        Bounty.Type type,
        long reward,
        long raiseStep,
        boolean unpaid,
        double distance,
        int holders,
        int places,
        boolean stronghold,
        int gatheringFor,
        boolean inWarningZone,
        @Nullable Integer threat,
        double havenDistance) {

    Offer with(long newReward, int newHolders, double newHavenDistance) {
        return new Offer(
                type,
                newReward,
                raiseStep,
                unpaid,
                distance,
                newHolders,
                places,
                stronghold,
                gatheringFor,
                inWarningZone,
                threat,
                newHavenDistance);
    }

    boolean dangerous() {
        return threat != null && (type == Bounty.Type.KILL || type == Bounty.Type.EXPLORE);
    }
}
