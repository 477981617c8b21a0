package dev.guerdon.live.loot;

import dev.guerdon.live.realm.Idempotency;
import dev.guerdon.platform.Settings;
import dev.guerdon.platform.database.Retention;
import dev.guerdon.platform.work.Chores;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;

/**
 * Deletes unnamed kills after the event retention. Named kills, ended votes and collected forge orders stay, unless the
 * operator has set a retention for records. Even then a named kill keeps its id, so that it is never paid twice.
 */
@Startup
@Singleton
class LootPruning {
    LootPruning(Settings settings, Clock clock, Chores chores) {
        chores.inHousekeeping(
                "kill-pruning",
                () -> Retention.delete(
                        "kill", "fingerprint is null and at < ?", Retention.cutoff(clock, settings.eventRetention())));
        settings.recordRetention().ifPresent(kept -> {
            if (kept.compareTo(Idempotency.KEPT) < 0) {
                throw new ConfigurationException("GUERDON_RECORD_RETENTION must be at least "
                        + Idempotency.KEPT.toDays() + "d, since a retry gets its answer from the stored kill");
            }
            chores.inHousekeeping("record-pruning", () -> pruneRecords(Retention.cutoff(clock, kept)));
        });
    }

    private static void pruneRecords(Instant cutoff) {
        Retention.empty(
                "kill",
                "answer = '', outcome = null, packed = null",
                "fingerprint is not null and (answer <> '' or packed is not null) and at < ?",
                cutoff);
        Retention.delete("vote", "ended_at < ?", cutoff);
        Retention.delete("forge_order", "collected and ready_at < ?", cutoff);
    }
}
