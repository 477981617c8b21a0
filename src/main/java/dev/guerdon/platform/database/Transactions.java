package dev.guerdon.platform.database;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.transaction.RollbackException;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.SystemException;
import java.util.concurrent.Callable;

/** Transaction patterns that Quarkus does not provide. */
public final class Transactions {
    private Transactions() {}

    /** Runs the step again and again, each time in a new transaction, until it returns false. */
    public static void repeat(Callable<Boolean> step) {
        boolean more = true;
        while (more && !Thread.currentThread().isInterrupted()) {
            more = QuarkusTransaction.requiringNew().call(step);
        }
    }

    /** Runs the action after the current transaction, and only if that is known to have committed. */
    public static void afterCommit(Runnable action) {
        try {
            Panache.getTransactionManager().getTransaction().registerSynchronization(new Synchronization() {
                @Override
                public void beforeCompletion() {}

                @Override
                public void afterCompletion(int status) {
                    if (status == Status.STATUS_COMMITTED) {
                        action.run();
                    }
                }
            });
        } catch (RollbackException | SystemException e) {
            throw new IllegalStateException("The transaction cannot commit", e);
        }
    }
}
