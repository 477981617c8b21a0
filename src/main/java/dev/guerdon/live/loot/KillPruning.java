package dev.guerdon.live.loot;

import dev.guerdon.platform.Settings;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transactions;
import dev.guerdon.platform.work.Chores;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.concurrent.Callable;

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
        Callable<Boolean> pruneSome =
                () -> Sql.execute(sql, clock.instant().minus(settings.eventRetention()), AT_ONCE) == AT_ONCE;
        chores.every(settings.housekeepingInterval(), "kill-pruning", () -> Transactions.repeat(pruneSome));
    }
}
