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
 * Work that recurs in the background. No failure ends a chore, and a run of failures is logged once.
 *
 * <p>Quarkus's scheduler cannot do this job. It runs a task once a second at most, and timers, waiting readers and new
 * ruleset versions are promised sooner than that. It also uses the requests' threads, which a flood would fill.
 */
@Singleton
public class Chores {
    private static final Logger LOG = Logger.getLogger(Chores.class);

    private final List<ScheduledExecutorService> threads = new CopyOnWriteArrayList<>();

    /** Each chore has its own thread, so that a slow one delays no other. The thread is returned, for extra runs. */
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
