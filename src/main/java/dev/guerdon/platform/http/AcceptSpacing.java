package dev.guerdon.platform.http;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Tidies an Accept header before Quarkus reads it. HTTP allows a space before a semicolon and an empty entry in a list,
 * but Quarkus answers 406 to both.
 */
@Singleton
class AcceptSpacing {
    void register(@Observes Filters filters) {
        filters.register(AcceptSpacing::tidy, FilterOrder.ACCEPT_SPACING);
    }

    private static void tidy(RoutingContext exchange) {
        MultiMap headers = exchange.request().headers();
        List<String> lines = headers.getAll(HttpHeaders.ACCEPT);
        for (String line : lines) {
            // A single type, which is what programs usually send, needs no work.
            if (line.indexOf(',') >= 0 || line.indexOf(';') >= 0) {
                String tidied = withoutSpacing(String.join(",", lines));
                headers.set(HttpHeaders.ACCEPT, tidied.isEmpty() ? "*/*" : tidied);
                break;
            }
        }
        exchange.next();
    }

    private static String withoutSpacing(String accept) {
        return Arrays.stream(accept.replace(" ", "").replace("\t", "").split(",", -1))
                .filter(range -> !range.isEmpty())
                .collect(Collectors.joining(","));
    }
}
