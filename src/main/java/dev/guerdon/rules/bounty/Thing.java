package dev.guerdon.rules.bounty;

import org.jspecify.annotations.Nullable;

/** Anything on the map but a hero. */
public record Thing(
        String id,
        Kind kind,
        Point position,
        int size,
        @Nullable Integer threat,
        boolean wounded,
        boolean setOut,
        @Nullable String tradingPost) {
    public static final String CASTLE = "castle";

    public enum Kind {
        CASTLE(Bounty.Type.DEFEND),
        BUILDING(Bounty.Type.DEFEND),
        INN(Bounty.Type.DEFEND),
        STRONGHOLD(Bounty.Type.KILL),
        MONSTER(Bounty.Type.KILL),
        TAX_COLLECTOR(Bounty.Type.RESCUE),
        CARAVAN(Bounty.Type.RESCUE);

        /** The only type of bounty that can be placed on this kind of thing. */
        final Bounty.Type flag;

        Kind(Bounty.Type flag) {
            this.flag = flag;
        }
    }

    Footprint footprint() {
        return Footprint.around(position, size);
    }
}
