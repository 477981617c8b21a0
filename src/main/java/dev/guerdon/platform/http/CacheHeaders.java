package dev.guerdon.platform.http;

import io.netty.handler.codec.DateFormatter;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Date;

/**
 * Gives every answer the Date and Vary headers that a cache relies on. The CORS headers depend on Origin, and so does
 * their absence, so an answer to a request with no Origin varies by it too.
 */
@Singleton
class CacheHeaders {
    private static final CharSequence BY_ORIGIN = HttpHeaders.createOptimized("Origin");

    /** Caches keep only the answers to GET and HEAD, so only those list the other headers that choose an answer. */
    private static final CharSequence BY_ORIGIN_FORMAT_AND_LANGUAGE =
            HttpHeaders.createOptimized("Origin, Accept, Accept-Language");

    private record FormattedDate(long epochSecond, CharSequence text) {}

    /** Formatted once a second, to keep that work off the fastest routes. */
    private volatile FormattedDate lastDate = new FormattedDate(-1, "");

    void register(@Observes Filters filters) {
        filters.register(this::add, FilterOrder.CACHE_HEADERS);
    }

    private void add(RoutingContext exchange) {
        HttpMethod method = exchange.request().method();
        boolean cacheable = method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD);
        HttpServerResponse response = exchange.response();
        response.putHeader(HttpHeaders.VARY, cacheable ? BY_ORIGIN_FORMAT_AND_LANGUAGE : BY_ORIGIN);
        // The date is that of the answer, which may come long after the request.
        exchange.addHeadersEndHandler(writing -> response.headers().set(HttpHeaders.DATE, now()));
        exchange.next();
    }

    /** The real time and not the game's clock, because caches compare it with their own. */
    private CharSequence now() {
        long second = System.currentTimeMillis() / 1000;
        FormattedDate date = lastDate;
        if (date.epochSecond() != second) {
            String text = DateFormatter.format(Date.from(Instant.ofEpochSecond(second)));
            date = new FormattedDate(second, HttpHeaders.createOptimized(text));
            lastDate = date;
        }
        return date.text();
    }
}
