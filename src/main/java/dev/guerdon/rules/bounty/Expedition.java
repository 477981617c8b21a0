package dev.guerdon.rules.bounty;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Against a stronghold a party first gathers, on the castle's side, and then goes in together. */
final class Expedition {
    private Expedition() {}

    static Bounty.Muster muster(WorkingKingdom board, Thing stronghold, Terms terms) {
        return new Bounty.Muster(rally(board, stronghold, terms), terms.musterFor(stronghold.size()), null, false);
    }

    /** On the line to the castle, and no farther than the castle itself. */
    private static Point rally(WorkingKingdom board, Thing stronghold, Terms terms) {
        Point from = stronghold.position();
        Point castle = board.thing(Thing.CASTLE).position();
        int steps = Math.max(Math.abs(castle.x() - from.x()), Math.abs(castle.y() - from.y()));
        Point point = from;
        for (int step = 1; step <= steps && stronghold.footprint().within(terms.rallyDistance(), point); step++) {
            point = new Point(
                    from.x() + Math.round((castle.x() - from.x()) * (float) step / steps),
                    from.y() + Math.round((castle.y() - from.y()) * (float) step / steps));
        }
        return board.terrain.nearestReachable(board.castle(), point);
    }

    static void moveUnreachableRallies(WorkingKingdom board) {
        for (Bounty bounty : board.openBounties()) {
            Bounty.Muster muster = bounty.muster();
            if (muster != null && !board.terrain.reachable(board.castle(), muster.rally())) {
                board.put(bounty.with(new Bounty.Muster(
                        rally(board, board.thing(bounty.target()), bounty.terms()),
                        muster.size(),
                        muster.firstTakenTick(),
                        muster.departed())));
            }
        }
    }

    static List<String> gathered(WorkingKingdom board, Bounty bounty, Bounty.Muster muster) {
        return board.holdersWithin(bounty.terms().rallyRadius(), Footprint.of(muster.rally()), bounty);
    }

    /** The tick at which the party stops waiting, if it is waiting. */
    static @Nullable Long leavesAt(Bounty bounty) {
        Bounty.Muster muster = bounty.muster();
        return muster == null || muster.departed() || muster.firstTakenTick() == null
                ? null
                : muster.firstTakenTick() + bounty.terms().musterTicks();
    }

    /** It leaves when enough have arrived or the wait is over. A volunteer left alone then has to decide. */
    static void leaveIfReady(WorkingKingdom board, Bounty bounty, Consumer<Bounty> leavesAlone) {
        Bounty.Muster muster = bounty.muster();
        Long leavesAt = leavesAt(bounty);
        if (muster != null
                && leavesAt != null
                && (board.tick >= leavesAt || gathered(board, bounty, muster).size() >= muster.size())) {
            Bounty departed =
                    bounty.with(new Bounty.Muster(muster.rally(), muster.size(), muster.firstTakenTick(), true));
            board.put(departed);
            if (departed.holders().size() == 1) {
                leavesAlone.accept(departed);
            }
        }
    }
}
