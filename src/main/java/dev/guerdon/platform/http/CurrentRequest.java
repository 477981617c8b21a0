package dev.guerdon.platform.http;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** The request being served. Read it before leaving the request's thread. */
@Singleton
public class CurrentRequest {
    private static final String BODY = CurrentRequest.class.getName();

    private final RoutingContext exchange;

    CurrentRequest(RoutingContext exchange) {
        this.exchange = exchange;
    }

    static void setBody(RoutingContext exchange, JsonNode document) {
        exchange.put(BODY, document);
    }

    /** As it was sent, once checked. */
    public JsonNode body() {
        return requireNonNull(exchange.get(BODY));
    }

    public @Nullable String header(String name) {
        return exchange.request().getHeader(name);
    }
}
