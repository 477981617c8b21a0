package dev.guerdon.rules.xp;

import org.jspecify.annotations.Nullable;

/** What one action gives each side, and the coins that a kill moves. Investment points move as XP does. */
public record Outcome(
        Gain actor, @Nullable Gain target, @Nullable Gain coins) {
    public long coinsTransferred() {
        return coins == null ? 0 : coins.amount();
    }
}
