package dev.guerdon.live.ledger;

import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.work.Chores;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.stream.IntStream;

/** Gives the ledger a partition for each month, ahead of time. */
@Startup
@Singleton
public class Partitions {
    private static final int MONTHS_AHEAD = 3;

    /** The month that the partitions were last made around. */
    private volatile YearMonth madeAround;

    Partitions(Clock clock, Chores chores) {
        madeAround = makeAround(clock.instant(), Transaction.MAINTENANCE);
        chores.inHousekeeping(
                "ledger-partitions",
                () -> Transaction.unlessLocked(() -> madeAround = makeAround(clock.instant(), Transaction.WRITE)));
    }

    /** Call it before a command. It does nothing unless the clock has jumped since the last round of housekeeping. */
    public void ensureFor(Instant now) {
        long monthsAhead = madeAround.until(monthOf(now), ChronoUnit.MONTHS);
        if (monthsAhead < 0 || monthsAhead >= MONTHS_AHEAD) {
            madeAround = makeAround(now, Transaction.WRITE);
        }
    }

    /** Starts from last month, in case another instance's clock is behind. */
    private static YearMonth makeAround(Instant now, Transaction transaction) {
        YearMonth current = monthOf(now);
        transaction.run(() -> {
            Locks.take("ledger partitions");
            IntStream.rangeClosed(-1, MONTHS_AHEAD).forEach(ahead -> makeIfAbsent(current.plusMonths(ahead)));
            forbidTruncation();
        });
        return current;
    }

    private static void makeIfAbsent(YearMonth month) {
        String table = "ledger_entry_" + month.toString().replace('-', '_');
        if (Sql.exists("select 1 where to_regclass(?) is null", table)) {
            // Attaching a table blocks no command, whereas creating a partition would.
            Sql.execute("create table " + table + " (like ledger_entry including defaults including constraints)");
            Sql.execute("alter table ledger_entry attach partition " + table + " for values from ('" + month
                    + "-01 00:00Z') to ('" + month.plusMonths(1) + "-01 00:00Z')");
        }
    }

    /** A partition inherits the ledger's triggers on rows, but not the one on truncation. Release 1.0.0 adds none. */
    private static void forbidTruncation() {
        String unguarded = """
                select inhrelid::regclass::text from pg_inherits where inhparent = 'ledger_entry'::regclass
                and not exists (select from pg_trigger where tgrelid = inhrelid and tgname = 'never_emptied')""";
        for (String table : Sql.query(unguarded, row -> row.getString(1))) {
            Sql.execute("create trigger never_emptied before truncate on " + table
                    + " for each statement execute function refuse_change()");
        }
    }

    private static YearMonth monthOf(Instant instant) {
        return YearMonth.from(instant.atOffset(ZoneOffset.UTC));
    }
}
