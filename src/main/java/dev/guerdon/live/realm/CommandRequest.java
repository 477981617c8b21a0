package dev.guerdon.live.realm;

import dev.guerdon.access.Caller;
import org.jspecify.annotations.Nullable;

/**
 * Who asks for a command, where and why.
 *
 * @param idempotency null for a command that is safe to repeat as it is, or that recognises a repeat by itself
 */
public record CommandRequest(
        String realm,
        Caller caller,
        Purpose purpose,
        @Nullable Idempotency idempotency) {}
