package dev.guerdon.rules.bounty;

import dev.guerdon.rules.bounty.Payment.Purse;
import java.util.List;
import java.util.Map;

/** A kingdom's beginning, its treasury and its end. */
public final class KingdomLifecycle {
    private KingdomLifecycle() {}

    /** The castle's surroundings start explored. {@code first} is what is there before any tick. */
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
        return WorkingKingdom.run(new Kingdom(state, terrain, explored, 0, Map.of()), rules, board -> {
            ObservationIntake.requireOnMap(board, site, "/castle");
            TileSet.Editor fog = explored.edit();
            fog.addAround(castle.footprint(), rules.terms().sight());
            board.explored = fog.done();
            board.pay("kingdomFounding", Purse.Kind.SOURCE.of("newKingdoms"), Purse.TREASURY, treasury, null);
            ObservationIntake.apply(board, first);
            return true;
        });
    }

    /** A positive amount pays in, and a negative one out. */
    public static Effect<Boolean> pay(Kingdom kingdom, BountyRules rules, long amount) {
        return WorkingKingdom.run(kingdom, rules, board -> {
            board.requireTreasury(-amount, "/amount");
            board.pay(
                    "treasuryPayment",
                    amount > 0 ? Purse.Kind.SOURCE.of("kingdomIncome") : Purse.TREASURY,
                    amount > 0 ? Purse.TREASURY : Purse.Kind.SINK.of("kingdomSpending"),
                    Math.abs(amount),
                    null);
            return true;
        });
    }

    /** Every escrow is refunded whole: nobody is paid for walking, and no watch is forfeited. */
    public static Effect<Boolean> close(Kingdom kingdom, BountyRules rules) {
        return WorkingKingdom.run(kingdom, rules, board -> {
            board.openBounties().forEach(bounty -> Escrow.refund(board, bounty, Settlement.Ending.KINGDOM_CLOSED));
            return true;
        });
    }
}
