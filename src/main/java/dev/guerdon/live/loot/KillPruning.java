package dev.guerdon.live.loot;

import dev.guerdon.platform.Settings;
import dev.guerdon.platform.database.Retention;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.work.Chores;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;

/**
 * Deletes kills once they are older than the event retention. A kill that the game gave an id is kept for ever, so that
 * it can never be paid twice.
 */
@Startup
@Singleton
class KillPruning {
    private static final int AT_ONCE = 10_000;

    KillPruning(Settings settings, Clock clock, Chores chores) {
        String sql =
                "delete from kill where ctid = any(array(select ctid from kill where fingerprint is null and at < ? limit ? for update skip locked))";
        chores.inHousekeeping("kill-pruning", () -> {
            Instant cutoff = Retention.cutoff(clock, settings.eventRetention());
            Transaction.WRITE.repeat(() -> Sql.execute(sql, cutoff, AT_ONCE) == AT_ONCE);
        });
    }
}
