package dev.guerdon.platform.embedded;

import dev.guerdon.platform.work.DaemonThreads;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Starts the embedded server again when it has stopped. It keeps the port, which the connection pool already knows. */
final class Watchdog {
    private static final Logger LOG = Logger.getLogger(Watchdog.class);
    private static final Duration PAUSE = Duration.ofMillis(500);

    /** Each failed start adds to the server's log, on a disk that may be nearly full. */
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(3);

    private static final Duration MAX_WAIT_FOR_START = Duration.ofSeconds(10);

    private final PostgresCluster cluster;
    private final int port;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("embedded-database"));

    private boolean failing;
    private long failedAtNanos;

    Watchdog(PostgresCluster cluster, int port) {
        this.cluster = cluster;
        this.port = port;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // a check reports its own failures
    void start() {
        thread.scheduleWithFixedDelay(this::check, PAUSE.toMillis(), PAUSE.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void check() {
        if (failing && System.nanoTime() - failedAtNanos < PAUSE_AFTER_FAILURE.toNanos()) {
            return;
        }
        try {
            if (cluster.server().isEmpty() && !thread.isShutdown()) {
                cluster.start(port);
                LOG.warnf("The embedded PostgreSQL had stopped, and has been started again. See %s", cluster.log());
            }
            failing = false;
        } catch (Throwable failure) {
            // Anything that escaped, even a passing lack of memory, would cancel all later checks.
            if (!failing) {
                LOG.errorf(
                        "The embedded PostgreSQL has stopped and cannot start yet, so it is tried every few seconds."
                                + " Check that the disk has room, and see %s. %s",
                        cluster.log(), failure);
            }
            failing = true;
            failedAtNanos = System.nanoTime();
        }
    }

    /** No start begins after this. */
    void stop() {
        thread.shutdown();
    }

    /** Also waits for a start that is under way, so that its server can be found and stopped. */
    void stopAndWait() {
        stop();
        try {
            thread.awaitTermination(MAX_WAIT_FOR_START.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
