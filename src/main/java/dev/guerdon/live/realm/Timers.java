package dev.guerdon.live.realm;

import dev.guerdon.access.Caller;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transactions;
import dev.guerdon.platform.problem.Failures;
import dev.guerdon.platform.work.Chores;
import io.quarkus.arc.All;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Fires due timers. Timers are database rows, so they survive a restart, and any instance may claim one. */
@Startup
@Singleton
class Timers {
    private static final Logger LOG = Logger.getLogger(Timers.class);
    private static final Duration PAUSE = Duration.ofMillis(200);

    /** A timer that fails is postponed by this long, so that it does not hold up the others. */
    private static final Duration RETRY = Duration.ofSeconds(30);

    private record Due(String realm, String kind, String subject) {}

    private final Commands commands;
    private final Clock clock;

    Timers(@All List<TimerAction> actions, Commands commands, Clock clock, Chores chores) {
        this.commands = commands;
        this.clock = clock;
        // Each kind has its own thread, so that many expiring ground items cannot delay the end of a vote.
        actions.forEach(action -> chores.every(PAUSE, "timers-" + action.kind(), () -> fireDue(action)));
    }

    private void fireDue(TimerAction action) {
        AtomicReference<@Nullable Due> running = new AtomicReference<>();
        try {
            Transactions.repeat(() -> {
                running.set(null);
                Due due = claim(action.kind()).orElse(null);
                if (due != null) {
                    running.set(due);
                    commands.write(new CommandRequest(due.realm(), Caller.TIMER, due.kind(), null, null), command -> {
                        action.run(command, due.subject());
                        return true;
                    });
                }
                return due != null;
            });
        } catch (RuntimeException failure) {
            Due failed = running.get();
            if (failed == null || Failures.isOutage(failure)) {
                throw failure;
            }
            LOG.errorf(failure, "The timer %s failed, and will be tried again", failed);
            String sql = "update timer set due_at = ? where realm = ? and kind = ? and subject = ?";
            Instant later = clock.instant().plus(RETRY);
            QuarkusTransaction.requiringNew()
                    .run(() -> Sql.execute(sql, later, failed.realm, failed.kind, failed.subject));
        }
    }

    private Optional<Due> claim(String kind) {
        return Sql.first(
                """
                delete from timer where ctid = (select ctid from timer where due_at <= ? and kind = ? order by due_at limit 1 for update skip locked)
                returning realm, kind, subject""", row -> new Due(row.getString(1), row.getString(2), row.getString(3)), clock.instant(), kind);
    }
}
