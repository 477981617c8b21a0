package dev.guerdon.platform.work;

import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * A thread pool that leaves CPU time for the event loops. While a loop has a {@link Backlog}, fewer of the threads may
 * run, so that the loop has time to read every request and either queue it or refuse it.
 */
public final class YieldingPool implements Executor {
    private static final long MILLIS_TO_REGAIN_A_THREAD = 100;

    /** After the number of threads is halved, the surplus threads get this long to finish their requests. */
    private static final long NANOS_BETWEEN_HALVINGS = TimeUnit.MILLISECONDS.toNanos(20);

    /**
     * At least two threads always run, so that one long request, perhaps waiting for the database, cannot block all
     * others.
     */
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

    /** Call it once for each request that is meant for this pool, even if the request is then refused. */
    public void noteArrival() {
        if (!Context.isOnEventLoopThread()) {
            return;
        }
        Backlog backlog = backlogs.get();
        long nowNanos = System.nanoTime();
        if (backlog.count(nowNanos)) {
            // An event loop runs queued tasks after it has read all its ready sockets, so this marks the end of the
            // pass.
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

        /** Removes permits, even ones in use. The count may go negative until running threads release theirs. */
        void withdraw(int count) {
            reducePermits(count);
        }
    }
}
