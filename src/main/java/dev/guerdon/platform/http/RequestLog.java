package dev.guerdon.platform.http;

import dev.guerdon.platform.Settings;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;
import org.jboss.logging.MDC;

/**
 * Gives each request an id, and logs with that id. Bodies, queries and other headers are never logged, so an API key
 * cannot reach the log.
 */
@Singleton
public class RequestLog {
    private static final Logger LOG = Logger.getLogger(RequestLog.class);
    private static final String HEADER = "X-Request-Id";
    private static final Pattern PLAIN_ID = Pattern.compile("[A-Za-z0-9._:-]{1,128}");
    private static final String NOTES = RequestLog.class.getName();

    private final boolean everyRequest;

    RequestLog(Settings settings) {
        everyRequest = settings.logRequests();
    }

    void register(@Observes Filters filters) {
        filters.register(this::begin, FilterOrder.REQUEST_LOG);
    }

    private void begin(RoutingContext exchange) {
        String given = exchange.request().getHeader(HEADER);
        String id = given != null && PLAIN_ID.matcher(given).matches()
                ? given
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        exchange.response().putHeader(HEADER, id);
        exchange.put(NOTES, new ConcurrentHashMap<>(Map.of("requestId", id)));
        if (everyRequest && exchange.request().path().startsWith("/v1/")) {
            long startedAtNanos = System.nanoTime();
            exchange.addEndHandler(ended -> end(exchange, ended.succeeded(), startedAtNanos));
        }
        exchange.next();
    }

    /** Adds a structured field to the request's log entries. */
    public static void note(RoutingContext exchange, String field, String value) {
        notes(exchange).put(field, value);
    }

    static void failed(RoutingContext exchange, Throwable failure) {
        Map<String, String> notes = notes(exchange);
        withFields(notes, () -> LOG.errorf(failure, "The request %s failed", notes.get("requestId")));
    }

    /** The validated id is the only text from the caller in the message, so a caller cannot forge log lines. */
    private static void end(RoutingContext exchange, boolean answered, long startedAtNanos) {
        Map<String, String> notes = notes(exchange);
        notes.put("status", answered ? Integer.toString(exchange.response().getStatusCode()) : "abandoned");
        notes.put("millis", Long.toString(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedAtNanos)));
        withFields(
                notes,
                () -> LOG.infof(
                        "%s: %s in %s ms, request %s",
                        notes.getOrDefault("route", "No route"),
                        notes.get("status"),
                        notes.get("millis"),
                        notes.get("requestId")));
    }

    private static Map<String, String> notes(RoutingContext exchange) {
        return exchange.get(NOTES, new HashMap<>());
    }

    private static void withFields(Map<String, String> fields, Runnable logging) {
        fields.forEach(MDC::put);
        try {
            logging.run();
        } finally {
            fields.keySet().forEach(MDC::remove);
        }
    }
}
