package dev.guerdon.rules.bounty;

import org.jspecify.annotations.Nullable;

/**
 * A bounty as one hero sees it. {@code raiseStep} is 0 if it cannot be raised. With a {@code threat} the work is
 * dangerous. {@code gatheringFor} is the muster that the hero may count on being gathered, or 0.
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
