package dev.guerdon.rules.loot.odds;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/** Stops a calculation of odds that its caller can do without. */
public final class OutOfWork extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A meter that throws this once it has been told of more than so many steps. */
    public static LongConsumer after(long steps) {
        AtomicLong left = new AtomicLong(steps);
        return done -> {
            if (left.addAndGet(-done) < 0) {
                throw new OutOfWork();
            }
        };
    }
}
