package dev.guerdon.platform.database;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.platform.work.Chores;
import io.agroal.api.AgroalDataSource;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * An in-memory copy of a small table, so that requests need no query. A trigger increments a counter in the
 * {@code revision} table at each change. A background poll reads that counter, and reloads only when it has changed.
 */
public final class TableSnapshot<T> {
    private static final Logger LOG = Logger.getLogger(TableSnapshot.class);
    static final long POLL_MILLIS = 200;

    /** An extra poll waits this long, so that all the lookups that miss meanwhile share one query. */
    private static final long EXTRA_POLL_MILLIS = 10;

    private static final long MAX_WAIT_MILLIS = 1000;
    private static final Duration SILENCE_MEANING_OUTAGE = Duration.ofSeconds(5);

    private final String table;
    private final AgroalDataSource database;
    private final ScheduledExecutorService poller;
    private final UnaryOperator<T> reload;
    private final AtomicReference<@Nullable CompletableFuture<T>> extraPoll = new AtomicReference<>();

    private volatile T content;
    private volatile long confirmedAtNanos;
    private volatile boolean reachable = true;
    private volatile boolean readOnly;
    private long revision = -1;

    TableSnapshot(String table, AgroalDataSource database, Chores chores, T empty, UnaryOperator<T> reload)
            throws SQLException {
        this.table = table;
        this.database = database;
        this.content = empty;
        this.reload = reload;
        poll();
        this.poller = chores.every(Duration.ofMillis(POLL_MILLIS), "poll-" + table, this::refresh);
    }

    public T current() {
        return content;
    }

    /** How long ago the database last confirmed the content. */
    public Duration age() {
        return Duration.ofNanos(System.nanoTime() - confirmedAtNanos);
    }

    /**
     * False if the last poll failed, or none has succeeded lately: a frozen database hangs a poll without failing it.
     */
    public boolean reachable() {
        return reachable && age().compareTo(SILENCE_MEANING_OUTAGE) < 0;
    }

    /**
     * The content after one more poll. Use it when a lookup misses, to find a row that another instance has just
     * created.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // the result comes through the shared future
    public Uni<T> afterNextPoll() {
        if (!reachable()) {
            return Uni.createFrom().item(content);
        }
        CompletableFuture<T> mine = new CompletableFuture<>();
        CompletableFuture<T> shared = extraPoll.compareAndExchange(null, mine);
        if (shared == null) {
            mine.completeOnTimeout(content, MAX_WAIT_MILLIS, TimeUnit.MILLISECONDS);
            poller.schedule(
                    () -> {
                        extraPoll.set(null);
                        refresh();
                        mine.complete(content);
                    },
                    EXTRA_POLL_MILLIS,
                    TimeUnit.MILLISECONDS);
        }
        return Uni.createFrom()
                .completionStage(requireNonNullElse(shared, mine).copy())
                .emitOn(Infrastructure.getDefaultWorkerPool());
    }

    /**
     * Polls now. Call it after committing a change, so that this instance sees the change at once. During an outage the
     * old content is kept.
     */
    public synchronized void refresh() {
        try {
            poll();
            if (!reachable) {
                LOG.infof("The database answers again, and %s is up to date", table);
            }
            reachable = true;
        } catch (SQLException | RuntimeException e) {
            if (reachable) {
                LOG.warnf("Serving %s from memory, because the database does not answer: %s", table, e.getMessage());
                // The other pooled connections most likely broke with this one.
                database.flush(AgroalDataSource.FlushMode.IDLE);
            }
            reachable = false;
        }
    }

    /** Whether the database answered the last poll, but as one that takes no writes. */
    boolean readOnly() {
        return readOnly;
    }

    private synchronized void poll() throws SQLException {
        long startedAtNanos = System.nanoTime();
        long latest = readRevision();
        if (latest != revision) {
            content = Transaction.READ.call(() -> reload.apply(content));
            revision = latest;
        }
        confirmedAtNanos = startedAtNanos;
    }

    private long readRevision() throws SQLException {
        try (Connection connection = database.getConnection();
                PreparedStatement query = connection.prepareStatement(
                        "select number, current_setting('transaction_read_only')::boolean from revision where topic = ?")) {
            Transaction.READ.boundSilence(connection);
            query.setString(1, table);
            try (ResultSet row = query.executeQuery()) {
                row.next();
                readOnly = row.getBoolean(2);
                return row.getLong(1);
            }
        }
    }
}
