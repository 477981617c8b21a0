package dev.guerdon.platform.database;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Deletes old rows, a realm and a batch at a time. It passes over those that are locked. */
public final class Retention {
    private static final int AT_ONCE = 10_000;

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

    /** {@code isOld} is a condition in SQL, whose one parameter is the cutoff. */
    public static void delete(String table, String isOld, Instant cutoff) {
        inBatches("delete from " + table, table, isOld, cutoff);
    }

    /** As {@link #delete}, but the rows stay. The assignments must make the condition false. */
    public static void empty(String table, String assignments, String isOld, Instant cutoff) {
        inBatches("update " + table + " set " + assignments, table, isOld, cutoff);
    }

    private static void inBatches(String change, String table, String isOld, Instant cutoff) {
        String realms = "select distinct realm from (select realm from %s where %s limit %d) old"
                .formatted(table, isOld, AT_ONCE);
        String batch =
                "%s where realm = ? and ctid = any(array(select ctid from %s where realm = ? and %s limit %d for update skip locked))"
                        .formatted(change, table, isOld, AT_ONCE);
        int changed = 1;
        while (changed > 0 && !Thread.currentThread().isInterrupted()) {
            changed = Transaction.READ.call(() -> Sql.query(realms, row -> row.getString(1), cutoff)).stream()
                    .mapToInt(realm -> Transaction.WRITE.call(() -> Sql.execute(batch, realm, realm, cutoff)))
                    .sum();
        }
    }
}
