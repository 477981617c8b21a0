package dev.guerdon.platform.work;

import io.vertx.core.Vertx;
import java.util.concurrent.TimeUnit;

/**
 * A pool that gives way to the event loops. While a loop has a {@link Backlog}, fewer threads work, so that the loop
 * gets the time to read every request, and either queue it or refuse it.
 */
public final class YieldingPool extends FairPool {
    private static final long MILLIS_TO_REGAIN_A_THREAD = 100;

    /** Time for the threads that were told to stop to finish their requests. */
    private static final long NANOS_BETWEEN_HALVINGS = TimeUnit.MILLISECONDS.toNanos(20);

    /** So that one long request, which may only be waiting for the database, does not hold up all the rest. */
    private static final int FEWEST = 2;

    @SuppressWarnings("ThreadLocalUsage") // each pool watches its own requests
    private final ThreadLocal<Backlog> backlogs = ThreadLocal.withInitial(Backlog::new);

    private long halvedAtNanos = System.nanoTime() - NANOS_BETWEEN_HALVINGS;

    public YieldingPool(String name, int most, int queueLength, Vertx vertx) {
        super(name, most, most / 4, queueLength);
        vertx.setPeriodic(MILLIS_TO_REGAIN_A_THREAD, timer -> allow(Math.min(most, allowed() + 1)));
    }

    /** Call it on the event loop, once for each request that is meant for the pool, whether or not the request gets in. */
    public void noteArrival() {
        Backlog backlog = backlogs.get();
        long nowNanos = System.nanoTime();
        if (backlog.count(nowNanos)) {
            // An event loop runs its tasks once it has been through the sockets that were ready.
            Vertx.currentContext().runOnContext(ended -> backlog.endPass(System.nanoTime()));
        }
        if (backlog.isBehind(nowNanos)) {
            halve(nowNanos);
        }
    }

    private synchronized void halve(long nowNanos) {
        if (allowed() > FEWEST && nowNanos - halvedAtNanos >= NANOS_BETWEEN_HALVINGS) {
            allow(Math.max(FEWEST, allowed() / 2));
            halvedAtNanos = nowNanos;
        }
    }
}
