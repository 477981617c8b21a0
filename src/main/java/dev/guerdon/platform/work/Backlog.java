package dev.guerdon.platform.work;

import java.util.concurrent.TimeUnit;

/**
 * Notices that an event loop cannot keep up. When the processors are full a loop gets no more of them than any busy thread, so
 * requests pile up unread in their sockets, where no queue counts them. It shows in the loop's passes over its sockets: one that is
 * crowded and slow, or several crowded ones with no rest between them.
 */
final class Backlog {
    private static final int CROWD = 32;
    private static final long SLOW_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /** A pass ends before its bodies are read and its answers sent, so a gap must be this many times its length to be a rest. */
    private static final int REST_FACTOR = 3;

    /** A burst is read in one pass, or two. */
    private static final int PASSES_IN_A_ROW = 3;

    private int requestsInPass;
    private long crowdedPassesBefore;
    private long passBeganAtNanos;
    private long passEndedAtNanos;

    /** Returns whether this request begins a pass. */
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
