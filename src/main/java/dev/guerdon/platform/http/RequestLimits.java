package dev.guerdon.platform.http;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Refuses an oversized request from its URL and headers alone, with a problem body. The HTTP server's own limits are
 * set higher, because its refusals have no body.
 */
@Singleton
class RequestLimits {
    private static final int MAX_URI_CHARACTERS = 32 * 1024;
    private static final int MAX_HEADER_CHARACTERS = 16 * 1024;

    private final ProblemAnswers problems;

    RequestLimits(ProblemAnswers problems) {
        this.problems = problems;
    }

    void register(@Observes Filters filters) {
        filters.register(this::check, FilterOrder.REQUEST_LIMITS);
    }

    private void check(RoutingContext exchange) {
        exchange.response().putHeader("X-Content-Type-Options", "nosniff");
        Refusal refusal = refusal(exchange.request());
        if (refusal == null) {
            exchange.next();
        } else {
            problems.sendUnread(exchange, refusal);
        }
    }

    private static @Nullable Refusal refusal(HttpServerRequest request) {
        if (request.uri().length() > MAX_URI_CHARACTERS) {
            return new Refusal(ErrorCode.URI_TOO_LONG, Phrase.of("problems.urlTooLong", MAX_URI_CHARACTERS));
        }
        int headerCharacters = 0;
        for (Map.Entry<String, String> header : request.headers()) {
            headerCharacters += header.getKey().length() + header.getValue().length();
        }
        if (headerCharacters > MAX_HEADER_CHARACTERS) {
            return new Refusal(
                    ErrorCode.HEADERS_TOO_LARGE, Phrase.of("problems.headersTooLarge", MAX_HEADER_CHARACTERS));
        }
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        // Whether a key allows a larger body is settled once the key and the route are known.
        int limit =
                request.headers().contains(HttpHeaders.AUTHORIZATION) ? Upload.MAX_BYTES_OF_RULES : Upload.MAX_BYTES;
        return length != null && Long.parseLong(length) > limit ? Upload.tooLarge(limit) : null;
    }
}
