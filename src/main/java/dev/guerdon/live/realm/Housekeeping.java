package dev.guerdon.live.realm;

import dev.guerdon.live.events.EventStore;
import dev.guerdon.platform.Settings;
import dev.guerdon.platform.database.Retention;
import dev.guerdon.platform.work.Chores;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Clock;

/** Deletes old events and idempotency records. */
@Startup
@Singleton
class Housekeeping {
    Housekeeping(Settings settings, Clock clock, Chores chores) {
        chores.inHousekeeping(
                "idempotency-pruning",
                () -> Retention.delete("idempotency", "at < ?", Retention.cutoff(clock, Idempotency.KEPT)));
        chores.inHousekeeping(
                "event-pruning", () -> EventStore.prune(Retention.cutoff(clock, settings.eventRetention())));
    }
}
