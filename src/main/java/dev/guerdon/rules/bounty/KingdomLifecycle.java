package dev.guerdon.rules.bounty;

import dev.guerdon.rules.bounty.Payment.Purse;
import java.util.List;
import java.util.Map;

/** Founds a kingdom, pays into or out of its treasury, and closes it. */
public final class KingdomLifecycle {
    private KingdomLifecycle() {}

    /** The castle's surroundings start explored. {@code first} lists the heroes and things present at tick 0. */
    public static Effect<Boolean> found(
            BountyRules rules,
            Terrain terrain,
            TileSet explored,
            Point site,
            int castleSize,
            long treasury,
            Observation first) {
        Thing castle = new Thing(Thing.CASTLE, Thing.Kind.CASTLE, site, castleSize, null, false, false, null);
        Kingdom.State state = new Kingdom.State(0, 0, new Kingdom.Potions(0, 0), List.of(), List.of(castle), List.of());
        return WorkingKingdom.run(new Kingdom(state, terrain, explored, 0, Map.of()), rules, working -> {
            ObservationIntake.requireOnMap(working, site, "/castle");
            TileSet.Editor fog = explored.edit();
            fog.addAround(castle.footprint(), rules.terms().sight());
            working.explored = fog.done();
            working.pay("kingdomFounding", Purse.Kind.SOURCE.of("newKingdoms"), Purse.TREASURY, treasury, null);
            ObservationIntake.apply(working, first);
            return true;
        });
    }

    /** A positive amount is paid into the treasury, and a negative one is taken out. */
    public static Effect<Boolean> pay(Kingdom kingdom, BountyRules rules, long amount) {
        return WorkingKingdom.run(kingdom, rules, working -> {
            working.requireTreasury(-amount, "/amount");
            working.pay(
                    "treasuryPayment",
                    amount > 0 ? Purse.Kind.SOURCE.of("kingdomIncome") : Purse.TREASURY,
                    amount > 0 ? Purse.TREASURY : Purse.Kind.SINK.of("kingdomSpending"),
                    Math.abs(amount),
                    null);
            return true;
        });
    }

    /**
     * Refunds every open bounty. Unlike a cancellation, this pays nothing to the holders and does not forfeit the
     * reward of a watch that has begun.
     */
    public static Effect<Boolean> close(Kingdom kingdom, BountyRules rules) {
        return WorkingKingdom.run(kingdom, rules, working -> {
            working.openBounties().forEach(bounty -> Escrow.refund(working, bounty, Settlement.Ending.KINGDOM_CLOSED));
            return true;
        });
    }
}
