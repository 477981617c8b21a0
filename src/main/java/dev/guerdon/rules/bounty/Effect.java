package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Fault;
import java.util.List;

/** The result of a bounty rule: the changed kingdom with its payments, or the reason for a refusal. */
public sealed interface Effect<T> {
    record Applied<T>(Kingdom kingdom, T value, List<Payment> payments, List<Settlement.Closed> settled)
            implements Effect<T> {}

    record Refused<T>(Why why, Fault fault) implements Effect<T> {}

    enum Why {
        AGAINST_RULES,
        INSUFFICIENT_FUNDS,
        HOLDER_CONFLICT,
        KINGDOM_FULL,
        TICK_TOO_OLD
    }
}
