package dev.guerdon.platform.problem;

import jakarta.ws.rs.WebApplicationException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** Maps any exception to the {@link Refusal} that the caller is sent. */
public final class Failures {

    /** SQLSTATE classes: connection lost, login refused, out of resources, server stopping. */
    private static final Set<String> OUTAGES = Set.of("08", "28", "53", "57");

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
        return new Refusal(ErrorCode.DATABASE_UNAVAILABLE, "The database cannot be reached. Try again shortly.");
    }

    public static boolean isOutage(Throwable failure) {
        return outageBehind(failure).isPresent();
    }

    public static Optional<SQLException> outageBehind(@Nullable Throwable failure) {
        if (failure == null) {
            return Optional.empty();
        }
        // The connection pool's own failures, such as a timeout waiting for a connection, have no SQLSTATE.
        if (failure instanceof SQLException sql
                && (sql.getSQLState() == null
                        || OUTAGES.contains(sql.getSQLState().substring(0, 2)))) {
            return Optional.of(sql);
        }
        // A commit that loses its connection reports that as a suppressed exception.
        return outageBehind(failure.getCause())
                .or(() -> Arrays.stream(failure.getSuppressed())
                        .flatMap(other -> outageBehind(other).stream())
                        .findFirst());
    }
}
