package dev.guerdon.platform.http;

import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.problem.Failures;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;

/** Answers OPTIONS with the methods that the path takes. Quarkus would list those of its neighbours too. */
@Singleton
class OptionsRequests {
    /** Outside the API there are only things to read: the workbench, the contract, probes and metrics. */
    private static final String READING = "GET, HEAD";

    private final ProblemAnswers problems;

    OptionsRequests(ProblemAnswers problems) {
        this.problems = problems;
    }

    void register(@Observes Filters filters) {
        filters.register(this::answer, FilterOrder.OPTIONS);
    }

    private void answer(RoutingContext exchange) {
        if (!exchange.request().method().equals(HttpMethod.OPTIONS)) {
            exchange.next();
            return;
        }
        String path = exchange.normalizedPath();
        String methods = path.startsWith("/v1/") ? Contract.methodsAt(path) : READING;
        if (methods.isEmpty()) {
            problems.sendUnread(exchange, Failures.forStatus(404));
        } else {
            exchange.request().resume();
            exchange.response()
                    .putHeader(HttpHeaders.ALLOW, methods + ", OPTIONS")
                    .end();
        }
    }
}
