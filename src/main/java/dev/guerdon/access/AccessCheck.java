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
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MultivaluedMap;
import java.util.List;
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
    private final PlayerTokens tokens;
    private final RateLimits rateLimits;

    AccessCheck(KeyRing keys, PlayerTokens tokens, RateLimits rateLimits) {
        this.tokens = tokens;
        this.keys = keys;
        this.rateLimits = rateLimits;
    }

    @ServerRequestFilter(priority = Priorities.AUTHENTICATION, nonBlocking = true)
    Uni<Void> check(SimpleResourceInfo resource, ContainerRequestContext request, RoutingContext exchange) {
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
                    if (caller.player() != null) {
                        requireOwnPath(caller, request.getUriInfo().getPathParameters());
                    }
                    CurrentCaller.set(exchange, caller);
                })
                .replaceWithVoid();
    }

    private static void requireOwnPath(Caller player, MultivaluedMap<String, String> path) {
        String realm = String.valueOf(path.getFirst("realm"));
        if (!player.mayUseRealm(realm, false)) {
            throw player.refusalTo(Phrase.of("access.useRealm", realm));
        }
        List<String> character = path.get("character");
        if (character != null) {
            player.requireMayActFor(character);
        }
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
        String secret = bearer.group(1).strip();
        String hash = KeyEntity.hashOf(secret);
        boolean isToken = PlayerTokens.isToken(secret) && !keys.isKnown(hash);
        return rateLimits.limitGuesses(hash, request, () -> isToken ? tokens.identify(secret) : keys.identify(hash));
    }
}
