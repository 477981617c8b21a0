package dev.guerdon.platform.problem;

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
     * read-only, and the driver's own for a statement whose connection has gone.
     */
    private static final List<String> OUTAGES = List.of("08", "28", "53", "57P", "25P03", "25006", "55000");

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
            if (cause instanceof RejectedExecutionException) {
                return busy();
            }
        }
        if (isOutage(failure)) {
            return outage();
        }
        if (isWaitCutShort(failure)) {
            return new Refusal(
                    ErrorCode.BUSY,
                    "This request waited too long in the database, most likely behind another that changes the same thing. Nothing was changed. Try again shortly.");
        }
        if (failure instanceof WebApplicationException http
                && http.getResponse().getStatus() < 500) {
            return forStatus(http.getResponse().getStatus());
        }
        return new Refusal(
                ErrorCode.INTERNAL_ERROR,
                "The service failed. Its log has the cause, under this answer's X-Request-Id.");
    }

    public static Refusal busy() {
        return new Refusal(ErrorCode.BUSY, "The service has more work than it can queue. Try again shortly.");
    }

    /** For what the framework refuses before a route is chosen. */
    public static Refusal forStatus(int status) {
        return switch (status) {
            case 404 ->
                new Refusal(ErrorCode.ROUTE_NOT_FOUND, "There is no such route. They are listed at /q/swagger-ui.");
            case 405 ->
                new Refusal(
                        ErrorCode.METHOD_NOT_ALLOWED, "This route does not take that method. Use one named in Allow.");
            case 406 ->
                new Refusal(
                        ErrorCode.NOT_ACCEPTABLE,
                        "This route has no answer of that type. Leave out the Accept header.");
            case 415 ->
                new Refusal(
                        ErrorCode.UNSUPPORTED_MEDIA_TYPE,
                        "Send Content-Type: application/json, or another type that the contract lists for this route.");
            default ->
                new Refusal(
                        ErrorCode.INVALID_REQUEST,
                        "The URL or a header cannot be read. Check its syntax and percent-encoding.");
        };
    }

    public static Refusal outage() {
        return new Refusal(
                ErrorCode.DATABASE_UNAVAILABLE,
                "The database cannot be reached, or takes no writes. Try again shortly.");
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
