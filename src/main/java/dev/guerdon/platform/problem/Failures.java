package dev.guerdon.platform.problem;

import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Phrase;
import jakarta.ws.rs.WebApplicationException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** Maps any exception to the {@link Refusal} that the caller is sent. */
public final class Failures {

    /**
     * SQLSTATE prefixes: connection lost, login refused, out of resources, server stopping, session ended for idling,
     * read-only, the driver's own for a statement whose connection has gone, and a statement that was prepared before a
     * newer release's migration added a column.
     */
    private static final List<String> OUTAGES = List.of("08", "28", "53", "57P", "25P03", "25006", "55000", "0A000");

    /** SQLSTATEs of a wait that was cut short: for a lock, for a statement, or to break a deadlock. */
    private static final Set<String> WAITS_CUT_SHORT = Set.of("55P03", "57014", "40P01");

    private static final Logger LOG = Logger.getLogger(Failures.class);
    private static final Map<String, Long> LAST_LOGGED_MINUTE = new ConcurrentHashMap<>();

    private Failures() {}

    public static Refusal asRefusal(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Refusal refusal) {
                return refusal;
            }
            if (cause instanceof Incalculable rules) {
                boolean ofFormula = rules.kind() == Incalculable.Kind.FORMULA_FAILED;
                return new Refusal(ofFormula ? ErrorCode.FORMULA_FAILED : ErrorCode.TOO_MUCH_WORK, rules.reason());
            }
            if (cause instanceof RejectedExecutionException) {
                return busy();
            }
        }
        if (isOutage(failure)) {
            return outage();
        }
        if (isWaitCutShort(failure)) {
            return new Refusal(ErrorCode.BUSY, Phrase.of("problems.waitedTooLong"));
        }
        if (failure instanceof WebApplicationException http
                && http.getResponse().getStatus() < 500) {
            return forStatus(http.getResponse().getStatus());
        }
        return new Refusal(ErrorCode.INTERNAL_ERROR, Phrase.of("problems.internalError"));
    }

    public static Refusal busy() {
        return new Refusal(ErrorCode.BUSY, Phrase.of("problems.busy"));
    }

    /** For what the framework refuses before a route is chosen. */
    public static Refusal forStatus(int status) {
        return switch (status) {
            case 404 -> new Refusal(ErrorCode.ROUTE_NOT_FOUND, Phrase.of("problems.routeNotFound"));
            case 405 -> new Refusal(ErrorCode.METHOD_NOT_ALLOWED, Phrase.of("problems.methodNotAllowed"));
            case 406 -> new Refusal(ErrorCode.NOT_ACCEPTABLE, Phrase.of("problems.notAcceptable"));
            case 415 -> new Refusal(ErrorCode.UNSUPPORTED_MEDIA_TYPE, Phrase.of("problems.unsupportedMediaType"));
            default -> new Refusal(ErrorCode.INVALID_REQUEST, Phrase.of("problems.unreadableUrl"));
        };
    }

    public static Refusal outage() {
        return new Refusal(ErrorCode.DATABASE_UNAVAILABLE, Phrase.of("problems.databaseUnavailable"));
    }

    public static boolean isOutage(Throwable failure) {
        return outageBehind(failure).isPresent();
    }

    /** Whether the database gave up waiting. The transaction is rolled back, and can be tried again. */
    public static boolean isWaitCutShort(Throwable failure) {
        return sqlFailures(failure).anyMatch(sql -> WAITS_CUT_SHORT.contains(String.valueOf(sql.getSQLState())));
    }

    /** A full disk fails writes but no poll, so nothing else would report it. Each cause is logged once a minute. */
    public static void logIfOutage(String what, Throwable failure) {
        outageBehind(failure).ifPresent(cause -> {
            Long minute = TimeUnit.NANOSECONDS.toMinutes(System.nanoTime());
            if (!minute.equals(LAST_LOGGED_MINUTE.put(String.valueOf(cause.getSQLState()), minute))) {
                // Without the server's own severity, which would set off an alert that looks for errors in this log.
                String reason = String.valueOf(cause.getMessage())
                        .replaceFirst("(?s)^.*?ERROR: ", "")
                        .replaceFirst("(?s)\\n.*", "");
                LOG.warnf("The database fails %s (SQLSTATE %s): %s", what, cause.getSQLState(), reason);
            }
        });
    }

    /** The pool's own failures, such as waiting too long for a connection, have no state. */
    private static Optional<SQLException> outageBehind(Throwable failure) {
        return sqlFailures(failure)
                .filter(sql -> sql.getSQLState() == null || OUTAGES.stream().anyMatch(sql.getSQLState()::startsWith))
                .findFirst();
    }

    /** A commit that loses its connection reports that as a suppressed failure, so those are searched too. */
    private static Stream<SQLException> sqlFailures(Throwable failure) {
        Stream<SQLException> behind = Stream.concat(
                        Stream.ofNullable(failure.getCause()), Arrays.stream(failure.getSuppressed()))
                .flatMap(Failures::sqlFailures);
        return failure instanceof SQLException sql ? Stream.concat(Stream.of(sql), behind) : behind;
    }
}
