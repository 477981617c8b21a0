package dev.guerdon.platform.work;

import dev.guerdon.platform.problem.Failures;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.logging.Logger;

/**
 * Runs recurring background tasks. A task that throws runs again next time, and consecutive failures are logged once.
 *
 * <p>Quarkus's scheduler cannot do this job. It runs a task at most once a second, which is too slow for timers,
 * waiting event readers and new ruleset versions. It also shares the request threads, which an overload would fill.
 */
@Singleton
public class Chores {
    private static final Logger LOG = Logger.getLogger(Chores.class);

    private final List<ScheduledExecutorService> threads = new CopyOnWriteArrayList<>();

    /**
     * Each task has its own thread, so that a slow task delays no other. Returns that thread's executor, on which the
     * caller can schedule extra runs.
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    public ScheduledExecutorService every(Duration pause, String name, Runnable chore) {
        ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(DaemonThreads.named(name));
        AtomicBoolean failing = new AtomicBoolean();
        thread.scheduleWithFixedDelay(
                () -> {
                    try {
                        chore.run();
                        failing.set(false);
                    } catch (Throwable failure) {
                        if (!Failures.isOutage(failure) && !failing.getAndSet(true)) {
                            LOG.errorf(failure, "The chore %s failed, and will be tried again", name);
                        }
                    }
                },
                pause.toMillis(),
                pause.toMillis(),
                TimeUnit.MILLISECONDS);
        threads.add(thread);
        return thread;
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        threads.forEach(ExecutorService::shutdownNow);
        for (ExecutorService thread : threads) {
            thread.awaitTermination(2, TimeUnit.SECONDS);
        }
    }
}
