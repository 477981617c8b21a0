package dev.guerdon.live.realm;

import dev.guerdon.platform.database.SnapshotRegistry;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.work.Chores;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.arc.All;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Publishes metrics on overdue timers. It queries in the background, so that a scrape never waits for the database. */
@Startup
@Singleton
class OverdueTimers {
    private static final Duration PAUSE = Duration.ofSeconds(2);

    /** Timers are polled five times a second, so a timer that has only just come due does not count as late. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    private record Backlog(double timers, double oldestSeconds) {
        static final Backlog UNKNOWN = new Backlog(Double.NaN, Double.NaN);
    }

    private volatile Map<String, Backlog> byKind = Map.of();

    OverdueTimers(
            @All List<TimerAction> actions,
            Clock clock,
            Chores chores,
            MeterRegistry metrics,
            SnapshotRegistry snapshots) {
        List<String> kinds = actions.stream().map(TimerAction::kind).toList();
        for (String kind : kinds) {
            Supplier<Backlog> backlog =
                    () -> snapshots.databaseReachable() ? byKind.getOrDefault(kind, Backlog.UNKNOWN) : Backlog.UNKNOWN;
            Gauge.builder("guerdon.timers.overdue", () -> backlog.get().timers())
                    .description("Timers of all realms that are more than a second late")
                    .tag("kind", kind)
                    .register(metrics);
            Gauge.builder("guerdon.timers.lag", () -> backlog.get().oldestSeconds())
                    .description("How long the oldest overdue timer has waited")
                    .baseUnit("seconds")
                    .tag("kind", kind)
                    .register(metrics);
        }
        chores.every(
                PAUSE,
                "overdue-timers",
                () -> byKind = Transaction.READ.call(() -> kinds.stream()
                        .collect(Collectors.toMap(kind -> kind, kind -> backlog(kind, clock.instant())))));
    }

    private static Backlog backlog(String kind, Instant now) {
        String sql = "select count(*), coalesce(min(due_at), ?) as oldest from timer where kind = ? and due_at < ?";
        Sql.RowReader<Backlog> backlog =
                row -> new Backlog(row.getDouble(1), Sql.instant(row, "oldest").until(now, ChronoUnit.MILLIS) / 1000.0);
        return Sql.first(sql, backlog, now, kind, now.minus(GRACE)).orElseThrow();
    }
}
