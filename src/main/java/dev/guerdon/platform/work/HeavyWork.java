package dev.guerdon.platform.work;

import dev.guerdon.platform.Settings;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * A bounded thread pool for long calculations, so that they never hold up quick requests. A calculation is interrupted
 * when its caller disconnects.
 */
@Singleton
public class HeavyWork implements MeterBinder {
    private static final int MAX_WAITING = 32;

    private final int threads;
    private final ThreadPoolExecutor pool;

    /**
     * Runs the helpers of {@link #fold}. It is a separate pool, so that a helper never takes a request's place in the
     * queue.
     */
    private final ExecutorService helperPool = Executors.newCachedThreadPool(DaemonThreads.named("heavy-work"));

    private final AtomicInteger running = new AtomicInteger();
    private final AtomicInteger helpers = new AtomicInteger();

    @Inject
    HeavyWork(Settings settings) {
        this(settings.simulationThreads().orElse(Runtime.getRuntime().availableProcessors()));
    }

    public HeavyWork(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("GUERDON_SIMULATION_THREADS must be at least 1");
        }
        this.threads = threads;
        pool = new ThreadPoolExecutor(
                threads,
                threads,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(MAX_WAITING),
                DaemonThreads.named("heavy-work"));
    }

    /** Fails with {@link RejectedExecutionException} when the queue is full. */
    public <T> Uni<T> run(Supplier<T> work) {
        return Uni.createFrom().emitter(result -> {
            AtomicBoolean finished = new AtomicBoolean();
            FutureTask<Boolean> task = new FutureTask<>(
                    () -> {
                        try {
                            T value = counted(work);
                            finished.set(true);
                            result.complete(value);
                        } catch (Throwable failure) {
                            finished.set(true);
                            result.fail(failure);
                        }
                    },
                    true);
            pool.execute(task);
            result.onTermination(() -> {
                if (!finished.get()) {
                    task.cancel(true);
                    pool.remove(task);
                }
            });
        });
    }

    private <T> T counted(Supplier<T> work) {
        running.incrementAndGet();
        try {
            return work.get();
        } finally {
            running.decrementAndGet();
        }
    }

    /**
     * Computes numbered blocks and joins their results in order. The calling thread takes blocks too, so the work
     * finishes even when no helper is free. If {@code join} is associative, the result does not depend on the number of
     * threads.
     */
    public <T> T fold(int blocks, IntFunction<T> block, BinaryOperator<T> join) {
        ParallelBlocks<T> fold = new ParallelBlocks<>(blocks, block, join);
        List<Future<?>> recruits = new ArrayList<>();
        try {
            do {
                recruits.removeIf(Future::isDone);
                while (fold.unclaimed() > recruits.size() + 1 && busyThreads() < threads) {
                    recruits.add(recruit(fold));
                }
            } while (fold.doOne());
            return fold.result();
        } finally {
            recruits.forEach(helper -> helper.cancel(true));
        }
    }

    private Future<?> recruit(ParallelBlocks<?> fold) {
        Runnable help = () -> {
            boolean more = true;
            while (more && busyThreads() <= threads) {
                more = fold.doOne();
            }
        };
        FutureTask<Boolean> helper = new FutureTask<>(help, true) {
            @Override
            protected void done() {
                helpers.decrementAndGet();
            }
        };
        helpers.incrementAndGet();
        helperPool.execute(helper);
        return helper;
    }

    /** Counts at least one running calculation, because the calling thread is busy even if it is not from the pool. */
    private int busyThreads() {
        return Math.max(1, running.get()) + helpers.get();
    }

    /** Throws if the caller has disconnected. Long loops must call this regularly. */
    public static void stopIfAbandoned() {
        if (Thread.currentThread().isInterrupted()) {
            throw abandoned();
        }
    }

    static CancellationException abandoned() {
        return new CancellationException("The caller hung up");
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("guerdon.heavy.work.threads", () -> running.get() + helpers.get())
                .description("Threads busy with long calculations")
                .register(registry);
        Gauge.builder("guerdon.heavy.work.waiting", () -> pool.getQueue().size())
                .description("Long calculations that wait for a thread")
                .register(registry);
    }

    @PreDestroy
    public void stop() {
        pool.shutdownNow();
        helperPool.shutdownNow();
    }
}
