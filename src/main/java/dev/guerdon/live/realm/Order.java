package dev.guerdon.live.realm;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A command that is yet to run.
 *
 * @param needs with its idempotency key among them
 * @param statedNeeds false if it finds out what it needs as it goes, and so must have its transaction to itself
 */
record Order(CommandRequest request, Needs needs, boolean statedNeeds, Function<Command, ?> work) {
    static Order of(CommandRequest request, @Nullable Needs stated, Function<Command, ?> work) {
        Needs needs = request.idempotency() == null
                ? new Needs()
                : request.idempotency().needs(request.realm());
        if (stated != null) {
            needs.addAll(stated);
        }
        return new Order(request, needs, stated != null, work);
    }
}
