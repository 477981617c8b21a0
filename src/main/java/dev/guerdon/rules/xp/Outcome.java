package dev.guerdon.rules.xp;

import org.jspecify.annotations.Nullable;

/**
 * The XP that one action gives its actor and its target, and the coins that a kill transfers. Investment points follow
 * the XP.
 */
public record Outcome(
        Gain actor, @Nullable Gain target, @Nullable Gain coins) {
    public long coinsTransferred() {
        return coins == null ? 0 : coins.amount();
    }
}
