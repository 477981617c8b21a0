package dev.guerdon.live.realm;

import dev.guerdon.platform.database.Transactions;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;

/** Counts what this instance has paid. A repeat pays nothing, and neither does a command that rolls back. */
@Singleton
class SettlementCounts {
    private final Meter.MeterProvider<Counter> counters;

    SettlementCounts(MeterRegistry metrics) {
        counters = Counter.builder("guerdon.settlements")
                .description("Kills, awards, votes and bounties settled")
                .withRegistry(metrics);
    }

    void addOnCommit(List<String> eventTypes) {
        if (!eventTypes.isEmpty()) {
            Transactions.afterCommit(() ->
                    eventTypes.forEach(type -> counters.withTag("type", type).increment()));
        }
    }
}
