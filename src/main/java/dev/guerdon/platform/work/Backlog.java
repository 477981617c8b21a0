package dev.guerdon.platform.work;

import java.util.concurrent.TimeUnit;

/**
 * Detects that an event loop cannot keep up. When the CPUs are saturated, the loop gets no more time than any other
 * busy thread, so requests pile up unread in their sockets, where no queue counts them.
 *
 * <p>A pass is one round of the loop over its ready sockets, and is crowded if it reads many requests. The loop is
 * behind if one crowded pass is slow, or if several follow each other with no idle time between them.
 */
final class Backlog {
    private static final int CROWD = 32;
    private static final long SLOW_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /**
     * The gap after a pass counts as idle time only if it is this many times the length of the pass, because the loop
     * still has to read that pass's bodies and send its answers.
     */
    private static final int REST_FACTOR = 3;

    /** A brief burst of requests takes one or two passes, so a third means a lasting overload. */
    private static final int PASSES_IN_A_ROW = 3;

    private int requestsInPass;
    private long crowdedPassesBefore;
    private long passBeganAtNanos;
    private long passEndedAtNanos;

    /** Counts a request, and returns true if it is the first of a pass. */
    boolean count(long nowNanos) {
        if (requestsInPass++ > 0) {
            return false;
        }
        if (nowNanos - passEndedAtNanos >= REST_FACTOR * (passEndedAtNanos - passBeganAtNanos)) {
            crowdedPassesBefore = 0;
        }
        passBeganAtNanos = nowNanos;
        return true;
    }

    boolean isBehind(long nowNanos) {
        return requestsInPass > CROWD
                && (nowNanos - passBeganAtNanos > SLOW_NANOS || crowdedPassesBefore + 1 >= PASSES_IN_A_ROW);
    }

    void endPass(long nowNanos) {
        crowdedPassesBefore = requestsInPass > CROWD ? crowdedPassesBefore + 1 : 0;
        requestsInPass = 0;
        passEndedAtNanos = nowNanos;
    }
}
