package dev.guerdon.live.ledger;

import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;

/** Gives the ledger a partition for each month, ahead of time. */
public final class Partitions {
    private static final int MONTHS_AHEAD = 3;

    private Partitions() {}

    /** Starts from last month, in case another instance's clock is behind. */
    public static void addAround(Instant now) {
        YearMonth current = YearMonth.from(now.atOffset(ZoneOffset.UTC));
        Locks.take("ledger partitions");
        for (int ahead = -1; ahead <= MONTHS_AHEAD; ahead++) {
            YearMonth month = current.plusMonths(ahead);
            String table = "ledger_entry_" + month.toString().replace('-', '_');
            if (Sql.exists("select 1 where to_regclass(?) is null", table)) {
                // Create the table and then attach it: "create table ... partition of" would block running commands.
                Sql.execute("create table " + table + " (like ledger_entry including defaults including constraints)");
                Sql.execute("alter table ledger_entry attach partition " + table + " for values from ('" + month
                        + "-01 00:00Z') to ('" + month.plusMonths(1) + "-01 00:00Z')");
            }
        }
    }
}
