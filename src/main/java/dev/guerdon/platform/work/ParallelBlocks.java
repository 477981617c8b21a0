package dev.guerdon.platform.work;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BinaryOperator;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;

/**
 * Numbered blocks of work, shared among several threads. The results of adjacent blocks are joined as they finish, so
 * only about one result for each thread is held in memory.
 */
final class ParallelBlocks<T> {
    private record Stretch<T>(int end, T result) {}

    private final int blocks;
    private final IntFunction<T> block;
    private final BinaryOperator<T> join;
    private final AtomicInteger next = new AtomicInteger();
    private final NavigableMap<Integer, Stretch<T>> finishedByStart = new TreeMap<>();
    private final CompletableFuture<T> whole = new CompletableFuture<>();

    ParallelBlocks(int blocks, IntFunction<T> block, BinaryOperator<T> join) {
        this.blocks = blocks;
        this.block = block;
        this.join = join;
    }

    int unclaimed() {
        return whole.isDone() ? 0 : blocks - next.get();
    }

    /** Computes the next unclaimed block. Returns false if none is left, or if a block has failed. */
    boolean doOne() {
        int number = next.getAndIncrement();
        if (number >= blocks || whole.isDone()) {
            return false;
        }
        try {
            HeavyWork.stopIfAbandoned();
            keep(number, block.apply(number));
        } catch (RuntimeException | Error failure) {
            whole.completeExceptionally(failure);
        }
        return true;
    }

    private synchronized void keep(int number, T result) {
        Stretch<T> after = finishedByStart.remove(number + 1);
        Stretch<T> stretch = after == null
                ? new Stretch<>(number + 1, result)
                : new Stretch<>(after.end(), join.apply(result, after.result()));
        int start = number;
        Map.Entry<Integer, Stretch<T>> before = finishedByStart.lowerEntry(number);
        if (before != null && before.getValue().end() == number) {
            start = before.getKey();
            stretch = new Stretch<>(stretch.end(), join.apply(before.getValue().result(), stretch.result()));
        }
        finishedByStart.put(start, stretch);
        if (start == 0 && stretch.end() == blocks) {
            whole.complete(stretch.result());
        }
    }

    /** Waits for the blocks that other threads are still computing, and returns the joined result. */
    T result() {
        try {
            return whole.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The caller hung up");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }

    void doWhile(BooleanSupplier allowed) {
        boolean more = true;
        while (more && allowed.getAsBoolean()) {
            more = doOne();
        }
    }
}
