package dev.guerdon.live.realm;

import dev.guerdon.live.events.EventStore;
import dev.guerdon.live.ledger.Partitions;
import dev.guerdon.platform.Settings;
import dev.guerdon.platform.database.Transactions;
import dev.guerdon.platform.work.Chores;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Clock;

/** Adds the ledger's partitions ahead of time, and deletes old events and idempotency records. */
@Startup
@Singleton
class Housekeeping {
    Housekeeping(Settings settings, Clock clock, Chores chores) {
        Runnable addPartitions =
                () -> QuarkusTransaction.requiringNew().run(() -> Partitions.addAround(clock.instant()));
        addPartitions.run();
        chores.every(settings.housekeepingInterval(), "ledger-housekeeping", () -> {
            addPartitions.run();
            Transactions.repeat(() -> Idempotency.pruneSome(clock.instant()));
            Transactions.repeat(() -> EventStore.pruneSome(clock.instant().minus(settings.eventRetention())));
        });
    }
}
