package dev.guerdon.platform.work;

import dev.guerdon.platform.Settings;
import dev.guerdon.platform.problem.Failures;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.logging.Logger;

/**
 * Work that recurs in the background. No failure ends a chore, and a run of failures is logged once.
 *
 * <p>Quarkus's scheduler cannot do this job. It runs a task once a second at most, and timers, waiting readers and new
 * ruleset versions are promised sooner than that. It also uses the requests' threads, which a flood would fill.
 */
@Singleton
public class Chores {
    private static final Logger LOG = Logger.getLogger(Chores.class);

    /** Enough that timers and the feed each keep a thread while the polls wait for the database and an erasure runs. */
    private final ScheduledExecutorService frequent =
            Executors.newScheduledThreadPool(6, DaemonThreads.named("chores"));

    private final ScheduledExecutorService slow =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("housekeeping"));
    private final Duration housekeepingInterval;

    Chores(Settings settings) {
        housekeepingInterval = settings.housekeepingInterval();
    }

    /** For a quick chore that someone may be waiting for. The executor is returned, for extra runs. */
    public ScheduledExecutorService every(Duration pause, String name, Runnable chore) {
        schedule(frequent, pause, name, chore);
        return frequent;
    }

    /** For a chore that may take long. These take turns on one thread, and so use one connection between them. */
    public void inHousekeeping(String name, Runnable chore) {
        schedule(slow, housekeepingInterval, name, chore);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // no failure reaches the future
    private static void schedule(ScheduledExecutorService threads, Duration pause, String name, Runnable chore) {
        AtomicBoolean failing = new AtomicBoolean();
        Runnable guarded = () -> {
            try {
                chore.run();
                failing.set(false);
            } catch (Throwable failure) {
                if (Failures.isOutage(failure)) {
                    Failures.logIfOutage("the chore " + name, failure);
                } else if (!failing.getAndSet(true) && !threads.isShutdown()) {
                    Logger.Level level = Failures.isWaitCutShort(failure) ? Logger.Level.WARN : Logger.Level.ERROR;
                    LOG.logf(level, failure, "The chore %s failed, and will be tried again", name);
                }
            }
        };
        threads.scheduleWithFixedDelay(guarded, pause.toMillis(), pause.toMillis(), TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        frequent.shutdownNow();
        slow.shutdownNow();
        frequent.awaitTermination(2, TimeUnit.SECONDS);
        slow.awaitTermination(2, TimeUnit.SECONDS);
    }
}
