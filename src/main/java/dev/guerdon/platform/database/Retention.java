package dev.guerdon.platform.database;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Decides what is old enough to delete. */
public final class Retention {
    private Retention() {}

    /**
     * The instant before which rows may go. Both this instance's clock and the database's must say that the time has
     * passed, so that one wrong clock deletes nothing.
     */
    public static Instant cutoff(Clock clock, Duration kept) {
        String sql = "select least(now(), ?) as now";
        return Transaction.READ
                .call(() -> Sql.first(sql, row -> Sql.instant(row, "now"), clock.instant()))
                .orElseThrow()
                .minus(kept);
    }
}
