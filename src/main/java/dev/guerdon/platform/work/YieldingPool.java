package dev.guerdon.platform.work;

import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Threads that give way to the event loops. While a loop has a {@link Backlog} fewer of them work, so that it gets the time to read
 * every request, and either queue it or refuse it.
 */
public final class YieldingPool implements Executor {
    private static final long MILLIS_TO_REGAIN_A_THREAD = 100;

    /** Time for the threads that were told to stop to finish their requests. */
    private static final long NANOS_BETWEEN_HALVINGS = TimeUnit.MILLISECONDS.toNanos(20);

    /** So that one long request, which may only be waiting for the database, does not hold up all the rest. */
    private static final int FEWEST = 2;

    private final int most;
    private final ThreadPoolExecutor threads;
    private final Turns turns;
    private final Vertx vertx;

    @SuppressWarnings("ThreadLocalUsage") // each pool watches its own requests
    private final ThreadLocal<Backlog> backlogs = ThreadLocal.withInitial(Backlog::new);

    private int allowed;
    private long halvedAtNanos = System.nanoTime() - NANOS_BETWEEN_HALVINGS;

    public YieldingPool(String name, int most, Vertx vertx) {
        this.most = most;
        this.vertx = vertx;
        allowed = most;
        turns = new Turns(most);
        threads = new ThreadPoolExecutor(
                most, most, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), DaemonThreads.named(name));
    }

    /** Call it once for each request that is meant for the pool, whether or not it gets in. */
    public void noteArrival() {
        if (!Context.isOnEventLoopThread()) {
            return;
        }
        Backlog backlog = backlogs.get();
        long nowNanos = System.nanoTime();
        if (backlog.count(nowNanos)) {
            // A loop runs its tasks once it has been through the sockets that were ready.
            Vertx.currentContext().runOnContext(ended -> backlog.endPass(System.nanoTime()));
        }
        if (backlog.isBehind(nowNanos)) {
            halve(nowNanos);
        }
    }

    private synchronized void halve(long nowNanos) {
        if (allowed <= FEWEST || nowNanos - halvedAtNanos < NANOS_BETWEEN_HALVINGS) {
            return;
        }
        if (allowed == most) {
            regainLater();
        }
        int kept = Math.max(FEWEST, allowed / 2);
        turns.withdraw(allowed - kept);
        allowed = kept;
        halvedAtNanos = nowNanos;
    }

    private void regainLater() {
        vertx.setTimer(MILLIS_TO_REGAIN_A_THREAD, due -> regain());
    }

    private synchronized void regain() {
        turns.release();
        if (++allowed < most) {
            regainLater();
        }
    }

    @Override
    public void execute(Runnable request) {
        threads.execute(() -> {
            turns.acquireUninterruptibly();
            try {
                request.run();
            } finally {
                turns.release();
            }
        });
    }

    public synchronized int allowed() {
        return allowed;
    }

    public int waiting() {
        return threads.getQueue().size() + turns.getQueueLength();
    }

    public void stop() {
        threads.shutdownNow();
    }

    private static final class Turns extends Semaphore {
        private static final long serialVersionUID = 1;

        Turns(int count) {
            super(count, true);
        }

        /** Also those in use, which are then not handed on. */
        void withdraw(int count) {
            reducePermits(count);
        }
    }
}
