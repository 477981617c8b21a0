package dev.guerdon.access;

import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.contract.Operation;
import dev.guerdon.platform.http.RequestLog;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.SimpleResourceInfo;

/**
 * Runs before every route. It identifies the caller, applies the rate limit, and admits only the roles that the
 * contract lists for the route.
 */
class AccessCheck {
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(.+)");

    private final KeyRing keys;
    private final RateLimits rateLimits;

    AccessCheck(KeyRing keys, RateLimits rateLimits) {
        this.keys = keys;
        this.rateLimits = rateLimits;
    }

    @ServerRequestFilter(priority = Priorities.AUTHENTICATION, nonBlocking = true)
    Uni<Void> check(SimpleResourceInfo resource, RoutingContext exchange) {
        Operation operation = Contract.operation(resource.getMethodName());
        RequestLog.note(exchange, "route", operation.method() + " " + operation.path());
        return identify(exchange.request())
                .onFailure()
                .transform(wrongKey -> {
                    rateLimits.charge(Caller.ANONYMOUS, exchange.request());
                    return wrongKey;
                })
                .invoke(caller -> {
                    RequestLog.note(exchange, "caller", caller.name());
                    rateLimits.charge(caller, exchange.request());
                    if (!caller.mayCall(operation)) {
                        throw caller.refusalTo(Phrase.of("access.call", operation.method(), operation.path()));
                    }
                    CurrentCaller.set(exchange, caller);
                })
                .replaceWithVoid();
    }

    private Uni<Caller> identify(HttpServerRequest request) {
        String authorization = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (authorization == null) {
            return Uni.createFrom().item(Caller.ANONYMOUS);
        }
        Matcher bearer = BEARER.matcher(authorization);
        if (!bearer.matches()) {
            return Uni.createFrom().failure(new Refusal(ErrorCode.INVALID_KEY, Phrase.of("access.badHeader")));
        }
        String hash = KeyEntity.hashOf(bearer.group(1).strip());
        return rateLimits.limitGuesses(hash, request, () -> keys.identify(hash));
    }
}
