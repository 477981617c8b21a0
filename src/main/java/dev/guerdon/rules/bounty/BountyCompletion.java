package dev.guerdon.rules.bounty;

import java.util.List;

/** What completes each type of bounty, and what earns renown. */
final class BountyCompletion {
    private BountyCompletion() {}

    /** Completion comes first, so it wins over a deadline on the same tick. */
    static void advance(WorkingKingdom board) {
        List<Thing> monsters = board.all(Thing.Kind.MONSTER);
        for (Bounty open : board.openBounties()) {
            switch (open.type()) {
                case EXPLORE -> explore(board, open);
                case DEFEND -> defend(board, open, monsters);
                case RESCUE -> rescue(board, open, monsters);
                case KILL, WARNING -> {}
            }
            if (open.deadlineTick() != null
                    && board.tick >= open.deadlineTick()
                    && board.bounties.containsKey(open.id())) {
                Escrow.refund(board, board.bounty(open.id()), Settlement.Ending.EXPIRED);
            }
        }
    }

    /** A kill pays the holders near it. Any other loss of a target leaves nobody to pay. */
    static void targetRemoved(WorkingKingdom board, String thing, boolean killed) {
        for (Bounty bounty : board.openBounties()) {
            if (thing.equals(bounty.target())) {
                List<String> near = board.holdersWithin(bounty.terms().killRadius(), board.place(bounty), bounty);
                if (killed && bounty.type() == Bounty.Type.KILL && !near.isEmpty()) {
                    Escrow.complete(board, bounty, near);
                } else {
                    Escrow.refund(board, bounty, Settlement.Ending.TARGET_GONE);
                }
            }
        }
    }

    private static void explore(WorkingKingdom board, Bounty bounty) {
        List<String> arrived = board.holdersWithin(bounty.terms().reach(), board.place(bounty), bounty);
        if (!arrived.isEmpty()) {
            Escrow.complete(board, bounty, arrived.subList(0, 1));
        }
    }

    /** One tick for each in which any holder is at its post. The first such tick begins the watch. */
    private static void defend(WorkingKingdom board, Bounty bounty, List<Thing> monsters) {
        Terms terms = bounty.terms();
        Footprint post = board.place(bounty);
        List<String> atPost = board.holdersWithin(terms.postRadius(), post, bounty);
        int ticks = bounty.progress().ticks() + (atPost.isEmpty() ? 0 : 1);
        boolean earned = bounty.progress().earned()
                || (ticks > 0
                        && (anyWithin(monsters, terms.sight(), post)
                                || atPost.stream()
                                        .anyMatch(holder -> anyWithin(
                                                monsters,
                                                terms.sight(),
                                                Footprint.of(board.hero(holder).position())))));
        Bounty watched = bounty.withProgress(ticks, earned);
        board.put(watched);
        if (ticks >= terms.watchTicks()) {
            Escrow.complete(board, watched, atPost);
        }
    }

    /** Only the road counts: not waiting by a carrier that has not set out, nor by one that is home. */
    private static void rescue(WorkingKingdom board, Bounty bounty, List<Thing> monsters) {
        Terms terms = bounty.terms();
        Thing carrier = board.thing(bounty.target());
        List<String> beside = escort(board, bounty);
        boolean home = isHome(board, carrier, terms);
        int ticks = Math.min(
                terms.escortTicks(),
                bounty.progress().ticks() + (!beside.isEmpty() && carrier.setOut() && !home ? 1 : 0));
        Bounty escorted = bounty.withProgress(ticks, bounty.progress().earned() || isInPeril(carrier, monsters, terms));
        board.put(escorted);
        if (ticks >= terms.escortTicks()
                && home
                && !beside.isEmpty()
                && !anyWithin(monsters, terms.safeRadius(), carrier.footprint())) {
            Escrow.complete(board, escorted, beside);
        }
    }

    static List<String> escort(WorkingKingdom board, Bounty rescue) {
        return board.holdersWithin(rescue.terms().besideRadius(), board.place(rescue), rescue);
    }

    static boolean isInPeril(Thing carrier, List<Thing> monsters, Terms terms) {
        return carrier.wounded() || anyWithin(monsters, terms.sight(), carrier.footprint());
    }

    private static boolean isHome(WorkingKingdom board, Thing carrier, Terms terms) {
        Thing post = carrier.kind() == Thing.Kind.CARAVAN && carrier.tradingPost() != null
                ? board.things.get(carrier.tradingPost())
                : null;
        return board.castle().within(terms.homeRadius(), carrier.position())
                || (post != null && post.footprint().within(terms.homeRadius(), carrier.position()));
    }

    private static boolean anyWithin(List<Thing> monsters, int radius, Footprint place) {
        return monsters.stream().anyMatch(monster -> place.within(radius, monster.footprint()));
    }
}
