package dev.guerdon.live.realm;

import static java.util.Objects.requireNonNull;

import dev.guerdon.access.Caller;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.problem.Failures;
import dev.guerdon.platform.work.Chores;
import io.quarkus.arc.All;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;

/**
 * Fires due timers. They are rows, so they outlive a restart, and any instance may claim one. Realms take turns, a small
 * batch each, so that one realm's backlog does not delay another's timers.
 */
@Startup
@Singleton
class Timers {
    private static final Logger LOG = Logger.getLogger(Timers.class);
    private static final Duration PAUSE = Duration.ofMillis(200);

    /** Timers fired in one transaction. It holds the locks of them all until it commits, so it is kept small. */
    private static final int BATCH = 20;

    /** A turn ends after this many timers have failed, since each may have waited for a lock. */
    private static final int FAILURES_IN_A_TURN = 2;

    private static final Duration RETRY_IF_LOCKED = Duration.ofSeconds(2);
    private static final Duration RETRY_IF_FAILED = Duration.ofSeconds(30);

    private record Turn(String realm, String kind) {}

    private record SetAside(Turn turn, String subject, long untilNanos) {}

    private final Map<String, TimerAction> actions;
    private final Commands commands;
    private final Clock clock;
    private final List<SetAside> setAside = new ArrayList<>();

    Timers(@All List<TimerAction> actions, Commands commands, Clock clock, Chores chores) {
        this.actions = actions.stream().collect(Collectors.toMap(TimerAction::kind, action -> action));
        this.commands = commands;
        this.clock = clock;
        chores.every(PAUSE, "timers", this::fireDue);
    }

    private void fireDue() {
        String sql = "select distinct realm, kind from timer where kind = any(?) and due_at <= ?";
        Sql.RowReader<Turn> turn = row -> new Turn(row.getString(1), row.getString(2));
        int fired = 1;
        while (fired > 0 && !Thread.currentThread().isInterrupted()) {
            setAside.removeIf(timer -> System.nanoTime() - timer.untilNanos() > 0);
            fired = Transaction.READ.call(() -> Sql.query(sql, turn, actions.keySet(), clock.instant())).stream()
                    .mapToInt(this::take)
                    .sum();
        }
    }

    /** Returns how many timers fired. If the batch fails, they are tried one at a time, to find which to set aside. */
    private int take(Turn turn) {
        List<String> claimed = new ArrayList<>();
        if (tryToFire(turn, BATCH, claimed)) {
            return claimed.size();
        }
        int fired = 0;
        for (int left = claimed.size(), failures = 0; left > 0 && failures < FAILURES_IN_A_TURN; left--) {
            claimed.clear();
            if (tryToFire(turn, 1, claimed)) {
                fired += claimed.size();
            } else {
                failures++;
            }
        }
        return fired;
    }

    private boolean tryToFire(Turn turn, int count, List<String> claimed) {
        TimerAction action = requireNonNull(actions.get(turn.kind()));
        try {
            commands.write(new CommandRequest(turn.realm(), Caller.TIMER, Purpose.of(turn.kind()), null), command -> {
                claimed.addAll(claim(turn, command.now(), count));
                claimed.forEach(subject -> action.run(command, subject));
                return true;
            });
            return true;
        } catch (RuntimeException failure) {
            if (Failures.isOutage(failure)) {
                throw failure;
            }
            boolean locked = Failures.isWaitCutShort(failure);
            if (!locked && claimed.size() <= 1) {
                LOG.errorf(failure, "The timer %s of %s failed, and will be tried again", claimed, turn);
            }
            if (claimed.size() == 1) {
                long wait = (locked ? RETRY_IF_LOCKED : RETRY_IF_FAILED).toNanos();
                setAside.add(new SetAside(turn, claimed.get(0), System.nanoTime() + wait));
            }
            return false;
        }
    }

    /** Deletes the timers, so that they are gone exactly when their effects are stored. */
    private List<String> claim(Turn turn, Instant now, int count) {
        List<String> skipped = setAside.stream()
                .filter(timer -> timer.turn().equals(turn))
                .map(SetAside::subject)
                .toList();
        String sql = """
                with claimed as (delete from timer where realm = ? and ctid = any(array(
                    select ctid from timer where realm = ? and kind = ? and due_at <= ? and subject <> all(?)
                    order by due_at limit ? for update skip locked)) returning subject, due_at)
                select subject from claimed order by due_at, subject""";
        return Sql.query(sql, row -> row.getString(1), turn.realm, turn.realm, turn.kind, now, skipped, count);
    }
}
