package dev.guerdon.rules.bounty;

import java.util.List;

/** What completes each type of bounty, and what earns renown. */
final class BountyCompletion {
    private BountyCompletion() {}

    /**
     * Advances every open bounty by one tick. Completion is checked first, so it wins over a deadline on the same tick.
     */
    static void advance(WorkingKingdom working) {
        List<Thing> monsters = working.all(Thing.Kind.MONSTER);
        for (Bounty open : working.openBounties()) {
            switch (open.type()) {
                case EXPLORE -> explore(working, open);
                case DEFEND -> defend(working, open, monsters);
                case RESCUE -> rescue(working, open, monsters);
                case KILL, WARNING -> {}
            }
            if (open.deadlineTick() != null
                    && working.tick >= open.deadlineTick()
                    && working.bounties.containsKey(open.id())) {
                Escrow.refund(working, working.bounty(open.id()), Settlement.Ending.EXPIRED);
            }
        }
    }

    /** Settles the bounties on a removed target. A kill pays the holders near it; otherwise the reward is refunded. */
    static void targetRemoved(WorkingKingdom working, String thing, boolean killed) {
        for (Bounty bounty : working.openBounties()) {
            if (thing.equals(bounty.target())) {
                List<String> near = working.holdersWithin(bounty.terms().killRadius(), working.place(bounty), bounty);
                if (killed && bounty.type() == Bounty.Type.KILL && !near.isEmpty()) {
                    Escrow.complete(working, bounty, near);
                } else {
                    Escrow.refund(working, bounty, Settlement.Ending.TARGET_GONE);
                }
            }
        }
    }

    private static void explore(WorkingKingdom working, Bounty bounty) {
        List<String> arrived = working.holdersWithin(bounty.terms().reach(), working.place(bounty), bounty);
        if (!arrived.isEmpty()) {
            Escrow.complete(working, bounty, arrived.subList(0, 1));
        }
    }

    /**
     * The watch advances on each tick in which a holder is near the defended building. Renown and XP are earned only if
     * a monster comes into sight once the watch has begun.
     */
    private static void defend(WorkingKingdom working, Bounty bounty, List<Thing> monsters) {
        Terms terms = bounty.terms();
        Footprint post = working.place(bounty);
        List<String> atPost = working.holdersWithin(terms.postRadius(), post, bounty);
        int ticks = bounty.progress().ticks() + (atPost.isEmpty() ? 0 : 1);
        boolean earned = bounty.progress().earned()
                || (ticks > 0
                        && (anyWithin(monsters, terms.sight(), post)
                                || atPost.stream()
                                        .anyMatch(holder -> anyWithin(
                                                monsters,
                                                terms.sight(),
                                                Footprint.of(
                                                        working.hero(holder).position())))));
        Bounty watched = bounty.withProgress(ticks, earned);
        working.put(watched);
        if (ticks >= terms.watchTicks()) {
            Escrow.complete(working, watched, atPost);
        }
    }

    /** Escort time counts only while the carrier is travelling: after it has set out, and before it is home. */
    private static void rescue(WorkingKingdom working, Bounty bounty, List<Thing> monsters) {
        Terms terms = bounty.terms();
        Thing carrier = working.thing(bounty.target());
        List<String> beside = escort(working, bounty);
        boolean home = isHome(working, carrier, terms);
        int ticks = Math.min(
                terms.escortTicks(),
                bounty.progress().ticks() + (!beside.isEmpty() && carrier.setOut() && !home ? 1 : 0));
        Bounty escorted = bounty.withProgress(ticks, bounty.progress().earned() || isInPeril(carrier, monsters, terms));
        working.put(escorted);
        if (ticks >= terms.escortTicks()
                && home
                && !beside.isEmpty()
                && !anyWithin(monsters, terms.safeRadius(), carrier.footprint())) {
            Escrow.complete(working, escorted, beside);
        }
    }

    static List<String> escort(WorkingKingdom working, Bounty rescue) {
        return working.holdersWithin(rescue.terms().besideRadius(), working.place(rescue), rescue);
    }

    static boolean isInPeril(Thing carrier, List<Thing> monsters, Terms terms) {
        return carrier.wounded() || anyWithin(monsters, terms.sight(), carrier.footprint());
    }

    private static boolean isHome(WorkingKingdom working, Thing carrier, Terms terms) {
        Thing post = carrier.kind() == Thing.Kind.CARAVAN && carrier.tradingPost() != null
                ? working.things.get(carrier.tradingPost())
                : null;
        return working.castle().within(terms.homeRadius(), carrier.position())
                || (post != null && post.footprint().within(terms.homeRadius(), carrier.position()));
    }

    private static boolean anyWithin(List<Thing> monsters, int radius, Footprint place) {
        return monsters.stream().anyMatch(monster -> place.within(radius, monster.footprint()));
    }
}
