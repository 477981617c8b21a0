package dev.guerdon.platform.database;

import io.quarkus.narayana.jta.QuarkusTransaction;
import java.util.concurrent.Callable;

/** Long work, cut into short transactions. */
public final class Transactions {
    private Transactions() {}

    /** Runs the step, each time in a transaction of its own, for as long as it says that there may be more. */
    public static void repeat(Callable<Boolean> step) {
        boolean more = true;
        while (more && !Thread.currentThread().isInterrupted()) {
            more = QuarkusTransaction.requiringNew().call(step);
        }
    }
}
