package dev.guerdon.live.realm;

import dev.guerdon.live.events.EventStore;
import dev.guerdon.platform.Settings;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transactions;
import dev.guerdon.platform.work.Chores;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.YearMonth;
import java.time.ZoneOffset;

/** Adds the ledger's partitions ahead of time, and prunes old events and idempotency records. */
@Startup
@Singleton
class Housekeeping {
    private static final int MONTHS_AHEAD = 3;

    private final Clock clock;

    Housekeeping(Settings settings, Clock clock, Chores chores) {
        this.clock = clock;
        addPartitions();
        chores.every(settings.housekeepingInterval(), "ledger-housekeeping", () -> {
            addPartitions();
            Transactions.repeat(() -> Idempotency.pruneSome(clock.instant()));
            Transactions.repeat(() -> EventStore.pruneSome(clock.instant().minus(settings.eventRetention())));
        });
    }

    /** From last month, for an instance whose clock is behind. Attaching a table, unlike creating a partition, blocks no command. */
    private void addPartitions() {
        YearMonth now = YearMonth.from(clock.instant().atOffset(ZoneOffset.UTC));
        QuarkusTransaction.requiringNew().run(() -> {
            Locks.take("ledger partitions");
            for (YearMonth month = now.minusMonths(1);
                    !month.isAfter(now.plusMonths(MONTHS_AHEAD));
                    month = month.plusMonths(1)) {
                String table = "ledger_entry_" + month.toString().replace('-', '_');
                if (Sql.first("select 1 where to_regclass(?) is null", row -> 1, table)
                        .isPresent()) {
                    Sql.execute(
                            "create table " + table + " (like ledger_entry including defaults including constraints)");
                    Sql.execute("alter table ledger_entry attach partition " + table + " for values from ('" + month
                            + "-01 00:00Z') to ('" + month.plusMonths(1) + "-01 00:00Z')");
                }
            }
        });
    }
}
