package dev.guerdon.live.ledger;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What all the entries of one command have in common.
 *
 * @param by the name of the caller's key, or the word for a player or a timer
 * @param reason the game's own key for why it happened
 * @param note the caller's own words
 */
public record Origin(
        String transaction,
        Instant at,
        String by,
        @Nullable String reason,
        @Nullable String note) {}
