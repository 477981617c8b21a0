package dev.guerdon.platform.work;

import dev.guerdon.platform.Settings;
import dev.guerdon.platform.problem.Failures;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Runs long calculations on a {@link FairPool}, so that they never hold up quick requests. A calculation is
 * interrupted when its caller disconnects.
 */
@Singleton
public class HeavyWork implements MeterBinder {
    private static final int MAX_WAITING = 32;

    /** The keyless can take two, one for calculations and one for compiling, so a key always finds one. */
    private static final int SPARE_THREADS = 2;

    private final int threads;
    private final FairPool pool;
    private final Supplier<Claimant> caller;

    @Inject
    HeavyWork(Settings settings, RoutingContext request) {
        this(
                settings.simulationThreads().orElse(Runtime.getRuntime().availableProcessors()),
                () -> Claimant.of(request));
    }

    public HeavyWork(int threads, Supplier<Claimant> caller) {
        if (threads < 1) {
            throw new IllegalArgumentException("GUERDON_SIMULATION_THREADS must be at least 1");
        }
        this.threads = threads;
        this.caller = caller;
        this.pool = new FairPool("heavy-work", threads + SPARE_THREADS, SPARE_THREADS, MAX_WAITING);
    }

    /** Refuses the request as busy if its caller's queue is full. */
    public <T> Uni<T> run(Supplier<T> work) {
        return run(caller.get(), work);
    }

    /** For compiling rules. It has a queue of its own, so that a draft does not wait for its caller's long runs. */
    public <T> Uni<T> compile(Supplier<T> work) {
        Claimant who = caller.get();
        return run(new Claimant(who.rank(), who.name() + " compiling"), work);
    }

    private <T> Uni<T> run(Claimant claimant, Supplier<T> work) {
        if (pool.isFullFor(claimant)) {
            throw Failures.busy();
        }
        CompletableFuture<T> result = new CompletableFuture<>();
        FutureTask<?> task = new FutureTask<>(() -> result.completeAsync(work, Runnable::run));
        pool.add(claimant, task);
        return Uni.createFrom().completionStage(result).onCancellation().invoke(() -> pool.cancel(claimant, task));
    }

    /**
     * Computes numbered blocks and joins their results in order. Idle threads help, and the calling thread takes blocks
     * too, so the work finishes even when none is idle. If {@code join} is associative, the result does not depend on
     * the number of threads.
     */
    public <T> T fold(int count, IntFunction<T> block, BinaryOperator<T> join) {
        ParallelBlocks<T> blocks = new ParallelBlocks<>(count, block, join);
        List<Future<?>> helpers = new ArrayList<>();
        try {
            do {
                helpers.removeIf(Future::isDone);
                while (helpers.size() + 1 < Math.min(threads, blocks.unclaimed())) {
                    FutureTask<Boolean> helper =
                            new FutureTask<>(() -> blocks.doWhile(() -> !pool.isContended()), true);
                    if (!pool.addIfIdle(FairPool.SERVED.get(), helper)) {
                        break;
                    }
                    helpers.add(helper);
                }
            } while (blocks.doOne());
            return blocks.result();
        } finally {
            helpers.forEach(helper -> helper.cancel(true));
        }
    }

    /** Throws if the caller has disconnected. Long loops must call this regularly. */
    public static void stopIfAbandoned() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The caller hung up");
        }
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("guerdon.heavy.work.threads", pool::running)
                .description("Threads busy with long calculations")
                .register(registry);
        Gauge.builder("guerdon.heavy.work.waiting", pool::waiting)
                .description("Long calculations that wait for a thread")
                .register(registry);
    }
}
