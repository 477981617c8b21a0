package dev.guerdon.platform.database;

import dev.guerdon.platform.problem.Failures;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.transaction.RollbackException;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.SystemException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The kinds of database transaction, each with a bound on every wait. The bounds and the isolation level are set inside
 * the transaction, so they hold behind a connection pooler, and whatever the server's defaults are.
 */
public enum Transaction {
    /** A request's change. */
    WRITE("read committed", 3000, 10),

    /** A request's queries, which all see the same snapshot. */
    READ("repeatable read, read only", 3000, 10),

    /** The same, for the few that read much of a realm's history. */
    LONG_READ("repeatable read, read only", 3000, 55),

    /** Work that gives way at once to whoever holds a lock, and comes back later. */
    GIVING_WAY("read committed", 100, 10),

    /** Start-up and housekeeping. It can outwait a frozen instance's locks. */
    MAINTENANCE("read committed", 20_000, 55);

    /** The server ends a transaction whose instance has been silent for this long, which frees its locks. */
    private static final int IDLE_SECONDS = 12;

    /** A server that has not even reported a statement's timeout this long after it is taken to be frozen. */
    private static final int SILENCE_SECONDS = 5;

    private final String isolation;
    private final String bounds;
    private final int networkTimeoutMillis;

    Transaction(String isolation, int lockMillis, int statementSeconds) {
        this.isolation = "set transaction isolation level " + isolation;
        bounds = "select set_config('lock_timeout', '" + lockMillis
                + "ms', true), set_config('statement_timeout', '" + statementSeconds
                + "s', true), set_config('idle_in_transaction_session_timeout', '" + IDLE_SECONDS + "s', true)";
        networkTimeoutMillis = (statementSeconds + SILENCE_SECONDS) * 1000;
    }

    /** Runs the work in a new transaction, which commits unless the work throws. */
    public <T> T call(Supplier<T> work) {
        return call(first -> {}, work);
    }

    /** As {@link #call}. The statements that {@code opening} adds share the round trip that begins the transaction. */
    public <T> T call(Consumer<Pipeline> opening, Supplier<T> work) {
        Pipeline first = new Pipeline();
        first.add(isolation);
        first.add(bounds);
        opening.accept(first);
        return QuarkusTransaction.requiringNew().call(() -> {
            Panache.getSession().doWork(this::boundSilence);
            first.run();
            return work.get();
        });
    }

    /**
     * For the rest of a transaction that finds every row by its key. Each statement is then planned once for a connection,
     * and a plan that was made while a table was small still serves when it is large.
     */
    public static void goByKeys(Pipeline pipeline) {
        pipeline.add("""
                select set_config('plan_cache_mode', 'force_generic_plan', true), set_config('jit', 'off', true),
                       set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
                       set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true)""");
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    /** The same as {@link #call}, unless the thread is in a transaction already, which is then used as it is. */
    public <T> T callOrJoin(Supplier<T> work) {
        return QuarkusTransaction.getStatus() == Status.STATUS_NO_TRANSACTION ? call(work) : work.get();
    }

    /** Runs the step again and again, each time in its own transaction, until it returns false. */
    public void repeat(Supplier<Boolean> step) {
        boolean more = true;
        while (more && !Thread.currentThread().isInterrupted()) {
            more = call(step);
        }
    }

    /** For work that can be left for later: it is dropped without a word if one of its waits is cut short. */
    public static void unlessLocked(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            if (!Failures.isWaitCutShort(failure)) {
                throw failure;
            }
        }
    }

    void boundSilence(Connection connection) throws SQLException {
        connection.setNetworkTimeout(Runnable::run, networkTimeoutMillis);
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
