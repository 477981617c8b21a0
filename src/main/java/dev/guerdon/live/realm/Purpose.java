package dev.guerdon.live.realm;

import org.jspecify.annotations.Nullable;

/**
 * What a command is for.
 *
 * @param cause what its ledger entries give as their cause, unless they have one of their own
 * @param reason the game's own key for it, by which reports add movements up
 * @param note the caller's own words, which are stored with each entry
 */
public record Purpose(
        String cause, @Nullable String reason, @Nullable String note, Kind kind) {
    public enum Kind {
        ORDINARY,
        /** The one change that a player may make where the game keeps the bags. */
        BALLOT,
        /** It runs while no other command of the realm does, so it may lock anything in any order. */
        ALONE
    }

    public Purpose(String cause, @Nullable String reason, @Nullable String note) {
        this(cause, reason, note, Kind.ORDINARY);
    }

    public static Purpose of(String cause) {
        return new Purpose(cause, null, null);
    }
}
