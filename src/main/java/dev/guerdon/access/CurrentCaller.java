package dev.guerdon.access;

import static java.util.Objects.requireNonNull;

import dev.guerdon.platform.work.Claimant;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;

/** The caller of the request being served. Read it on the request's own thread, before handing work to another. */
@Singleton
public class CurrentCaller {
    private static final String KEY = Caller.class.getName();

    private final RoutingContext exchange;

    CurrentCaller(RoutingContext exchange) {
        this.exchange = exchange;
    }

    public Caller get() {
        return requireNonNull(exchange.get(KEY));
    }

    static void set(RoutingContext exchange, Caller caller) {
        exchange.put(KEY, caller);
        if (caller.role() != null) {
            new Claimant(Claimant.Rank.KEY, Long.toString(caller.keyId())).claim(exchange);
        }
    }
}
