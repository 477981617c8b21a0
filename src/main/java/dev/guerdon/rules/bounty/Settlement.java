package dev.guerdon.rules.bounty;

import java.util.List;

/** How a bounty ended. What goes to the treasury, what is forfeited and the shares sum to its reward. */
public record Settlement(
        String bounty, Ending outcome, long tick, long toTreasury, long forfeited, List<Share> shares) {
    public enum Ending {
        COMPLETED,
        CANCELLED,
        EXPIRED,
        TARGET_GONE,
        KINGDOM_CLOSED
    }

    public enum Part {
        HOLDER,
        SUPPORTER,
        WALKER
    }

    public record Share(String hero, Part role, long gold, long xp, long renown) {}

    /** A settlement with the bounty as it last stood. */
    public record Closed(Bounty bounty, Settlement settlement) {}
}
