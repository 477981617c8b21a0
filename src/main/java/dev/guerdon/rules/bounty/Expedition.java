package dev.guerdon.rules.bounty;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An attack on a stronghold: the party gathers at a rally point on the castle's side, then goes in together. */
final class Expedition {
    private Expedition() {}

    static Bounty.Muster muster(WorkingKingdom working, Thing stronghold, Terms terms) {
        return new Bounty.Muster(rally(working, stronghold, terms), terms.musterFor(stronghold.size()), null, false);
    }

    /** The rally point lies on the line from the stronghold to the castle, and never beyond the castle. */
    private static Point rally(WorkingKingdom working, Thing stronghold, Terms terms) {
        Point from = stronghold.position();
        Point castle = working.thing(Thing.CASTLE).position();
        int steps = Math.max(Math.abs(castle.x() - from.x()), Math.abs(castle.y() - from.y()));
        Point point = from;
        for (int step = 1; step <= steps && stronghold.footprint().within(terms.rallyDistance(), point); step++) {
            point = new Point(
                    from.x() + Math.round((castle.x() - from.x()) * (float) step / steps),
                    from.y() + Math.round((castle.y() - from.y()) * (float) step / steps));
        }
        return working.terrain.nearestReachable(working.castle(), point);
    }

    static void moveUnreachableRallies(WorkingKingdom working) {
        for (Bounty bounty : working.openBounties()) {
            Bounty.Muster muster = bounty.muster();
            if (muster != null && !working.terrain.reachable(working.castle(), muster.rally())) {
                working.put(bounty.with(new Bounty.Muster(
                        rally(working, working.thing(bounty.target()), bounty.terms()),
                        muster.size(),
                        muster.firstTakenTick(),
                        muster.departed())));
            }
        }
    }

    static List<String> gathered(WorkingKingdom working, Bounty bounty, Bounty.Muster muster) {
        return working.holdersWithin(bounty.terms().rallyRadius(), Footprint.of(muster.rally()), bounty);
    }

    /** The tick at which the party stops waiting for more heroes, or null if no party is waiting. */
    static @Nullable Long leavesAt(Bounty bounty) {
        Bounty.Muster muster = bounty.muster();
        return muster == null || muster.departed() || muster.firstTakenTick() == null
                ? null
                : muster.firstTakenTick() + bounty.terms().musterTicks();
    }

    /**
     * The party leaves once enough heroes have gathered or the wait is over. If it has only one member,
     * {@code leavesAlone} is called so that this hero can reconsider.
     */
    static void leaveIfReady(WorkingKingdom working, Bounty bounty, Consumer<Bounty> leavesAlone) {
        Bounty.Muster muster = bounty.muster();
        Long leavesAt = leavesAt(bounty);
        if (muster != null
                && leavesAt != null
                && (working.tick >= leavesAt
                        || gathered(working, bounty, muster).size() >= muster.size())) {
            Bounty departed =
                    bounty.with(new Bounty.Muster(muster.rally(), muster.size(), muster.firstTakenTick(), true));
            working.put(departed);
            if (departed.holders().size() == 1) {
                leavesAlone.accept(departed);
            }
        }
    }
}
