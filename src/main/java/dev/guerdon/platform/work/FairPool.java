package dev.guerdon.platform.work;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/**
 * Threads that claimants share. Each claimant has a queue of its own, and a free thread goes to the best rank, and then
 * to whoever has had the least time. A few spare threads go only to claimants who have nothing running, so nobody's
 * long or stuck work holds up a newcomer. The JDK's executors run the work, but have only one queue.
 */
public class FairPool {
    private final class Line {
        final Claimant claimant;
        final Queue<Runnable> waiting = new ArrayDeque<>();
        int running;
        long usedNanos = latestUsedNanos;

        Line(Claimant claimant) {
            this.claimant = claimant;
        }
    }

    private static final Comparator<Line> NEXT = Comparator.<Line, Claimant.Rank>comparing(line -> line.claimant.rank())
            .thenComparingLong(line -> line.usedNanos);

    /** Whom the current thread works for. A thread that is not of a pool counts as a caller with a key. */
    static final ThreadLocal<Claimant> SERVED = ThreadLocal.withInitial(() -> new Claimant(Claimant.Rank.KEY, ""));

    private final ExecutorService executor;
    private final Map<Claimant, Line> lines = new HashMap<>();
    private final int spare;
    private final int queueLength;
    private int allowed;

    /** The time used by the line served last. A new line starts from it, so that leaving and coming back gains nothing. */
    private long latestUsedNanos;

    /** {@code threads} includes the spare ones. {@code queueLength} is each claimant's. */
    public FairPool(String name, int threads, int spare, int queueLength) {
        this.executor = Executors.newCachedThreadPool(DaemonThreads.named(name));
        this.allowed = threads;
        this.spare = spare;
        this.queueLength = queueLength;
    }

    /** The keyless are refused once the pool holds one full queue. At two, only an empty line can be joined. */
    public synchronized boolean isFullFor(Claimant claimant) {
        Line line = lines.get(claimant);
        int own = line == null ? 0 : line.waiting.size();
        return claimant.rank() == Claimant.Rank.KEYLESS
                ? waiting() >= queueLength
                : own >= queueLength || (own > 0 && waiting() >= 2 * queueLength);
    }

    /** Queues the work without checking {@link #isFullFor}. */
    public synchronized void add(Claimant claimant, Runnable work) {
        lines.computeIfAbsent(claimant, Line::new).waiting.add(work);
        dispatch();
    }

    /** Takes the work out of its queue or, if it has started, interrupts it. */
    synchronized void cancel(Claimant claimant, FutureTask<?> work) {
        work.cancel(true);
        Optional.ofNullable(lines.get(claimant)).ifPresent(line -> line.waiting.remove(work));
    }

    /** Adds work only if it would start at once, on a thread that nobody else wants. */
    synchronized boolean addIfIdle(Claimant claimant, Runnable work) {
        Line line = lines.get(claimant);
        boolean idle = waiting() == 0 && (line == null || mayStart(line, running()));
        if (idle) {
            add(claimant, work);
        }
        return idle;
    }

    /** Whether work that only makes use of idle threads should give its thread back. */
    synchronized boolean isContended() {
        return waiting() > 0 || running() > allowed - spare;
    }

    /** The keyless never get more than half of the ordinary threads, which leaves processors for payments. */
    private boolean mayStart(Line line, int running) {
        int ordinary = Math.max(1, allowed - spare);
        int share = line.claimant.rank() == Claimant.Rank.KEYLESS ? ordinary / 2 : ordinary;
        return line.running == 0 ? running < allowed : running < ordinary && line.running < share;
    }

    private void dispatch() {
        lines.values().removeIf(line -> line.running == 0 && line.waiting.isEmpty());
        for (Optional<Line> next = next(); next.isPresent(); next = next()) {
            Line line = next.get();
            Runnable work = line.waiting.remove();
            line.running++;
            latestUsedNanos = line.usedNanos;
            executor.execute(() -> run(line, work));
        }
    }

    private Optional<Line> next() {
        int running = running();
        return lines.values().stream()
                .filter(line -> !line.waiting.isEmpty() && mayStart(line, running))
                .min(NEXT);
    }

    private void run(Line line, Runnable work) {
        long startedAtNanos = System.nanoTime();
        SERVED.set(line.claimant);
        try {
            work.run();
        } finally {
            synchronized (this) {
                line.running--;
                line.usedNanos += System.nanoTime() - startedAtNanos;
                dispatch();
            }
        }
    }

    /** Changes the number of threads. Work that has started goes on. */
    synchronized void allow(int threads) {
        allowed = threads;
        dispatch();
    }

    public synchronized int allowed() {
        return allowed;
    }

    synchronized int running() {
        return lines.values().stream().mapToInt(line -> line.running).sum();
    }

    public synchronized int waiting() {
        return lines.values().stream().mapToInt(line -> line.waiting.size()).sum();
    }
}
