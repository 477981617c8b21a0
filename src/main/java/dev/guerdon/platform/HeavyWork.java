package dev.guerdon.platform;

import io.smallrye.mutiny.Uni;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** The bounded pool for long calculations. They never hold up light requests, and stop when the caller hangs up. */
@Singleton
public class HeavyWork {
    private static final int MAX_WAITING = 32;

    private final ThreadPoolExecutor pool;

    HeavyWork() {
        int threads = Runtime.getRuntime().availableProcessors();
        pool = new ThreadPoolExecutor(
                threads, threads, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(MAX_WAITING), task -> {
                    Thread thread = new Thread(task, "heavy-work");
                    thread.setDaemon(true);
                    return thread;
                });
    }

    /** Fails with {@link RejectedExecutionException} when the queue is full. */
    public <T> Uni<T> run(Supplier<T> work) {
        return Uni.createFrom().emitter(result -> {
            AtomicBoolean finished = new AtomicBoolean();
            FutureTask<Boolean> task = new FutureTask<>(
                    () -> {
                        try {
                            T value = work.get();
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

    /** Long loops call this. */
    public static void stopIfAbandoned() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The caller hung up");
        }
    }

    @PreDestroy
    void stop() {
        pool.shutdownNow();
    }
}
