package dev.guerdon.platform.work;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;

/** Blocks that several threads work out. Neighbours are joined as they finish, so it holds one result a thread at most. */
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

    /** Returns false once there is no more to do. */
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

    /** Waits for the blocks that other threads are still on. */
    T result() {
        try {
            return whole.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw HeavyWork.abandoned();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
