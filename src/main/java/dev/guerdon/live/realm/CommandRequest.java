package dev.guerdon.live.realm;

import dev.guerdon.access.Caller;
import org.jspecify.annotations.Nullable;

/**
 * Who asks for a command, where and why.
 *
 * @param cause what the command's ledger entries give as their cause, unless they have one of their own
 * @param note the caller's own words, which are stored with each entry
 * @param idempotency null for a command that is safe to repeat as it is, or that recognises a repeat by itself
 */
public record CommandRequest(
        String realm,
        Caller caller,
        String cause,
        @Nullable String note,
        @Nullable Idempotency idempotency) {}
