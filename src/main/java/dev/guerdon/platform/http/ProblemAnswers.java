package dev.guerdon.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Failures;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.Claimant;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Answers every failure as application/problem+json, whether it comes from a resource or from the Vert.x router. */
@Singleton
class ProblemAnswers {
    private static final String PROBLEM_JSON = "application/problem+json";

    /** Callers who ignore Retry-After would otherwise take the processors from payments just to be refused. */
    private static final Duration PAUSE_FOR_THE_KEYLESS = Duration.ofMillis(50);

    @ServerExceptionMapper({Throwable.class, WebApplicationException.class, NotFoundException.class})
    Uni<RestResponse<byte[]>> answer(Throwable failure, RoutingContext exchange) {
        Refusal refusal = asRefusal(exchange, failure);
        if (refusal.code() == ErrorCode.UNSUPPORTED_MEDIA_TYPE) {
            List<String> types = Contract.bodyTypesAt(exchange.normalizedPath());
            if (!types.isEmpty() && !types.contains("application/json")) {
                refusal = new Refusal(refusal.code(), Phrase.of("problems.fileAsBody", String.join(", ", types)));
            }
        }
        RequestLog.note(exchange, "code", EnumNames.camelCase(refusal.code()));
        Language language = CurrentRequest.language(exchange);
        RestResponse.ResponseBuilder<byte[]> answer = RestResponse.ResponseBuilder.<byte[]>create(
                        refusal.code().status())
                .type(PROBLEM_JSON)
                .header(HttpHeaders.CONTENT_LANGUAGE, language.tag())
                .entity(body(refusal, language));
        refusal.headers().forEach(answer::header);
        if (refusal.code() == ErrorCode.METHOD_NOT_ALLOWED) {
            answer.header("Allow", Contract.methodsAt(exchange.normalizedPath()));
        }
        Uni<RestResponse<byte[]>> ready = Answers.now(answer);
        boolean keylessFlood =
                refusal.code() == ErrorCode.BUSY && Claimant.of(exchange).equals(Claimant.KEYLESS);
        return keylessFlood ? ready.onItem().delayIt().by(PAUSE_FOR_THE_KEYLESS) : ready;
    }

    void catchRouterFailures(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).failureHandler(this::answerRouterFailure);
        for (int status : List.of(400, 404, 405)) {
            router.errorHandler(status, exchange -> send(exchange, Failures.forStatus(status)));
        }
    }

    private void answerRouterFailure(RoutingContext exchange) {
        boolean callerAtFault = exchange.statusCode() >= 400 && exchange.statusCode() < 500;
        if (callerAtFault) {
            send(exchange, Failures.forStatus(exchange.statusCode()));
        } else if (exchange.failure() != null) {
            send(exchange, asRefusal(exchange, exchange.failure()));
        } else {
            exchange.next();
        }
    }

    /**
     * Refuses a request and discards its unread body. A client that is still sending would otherwise never read the
     * answer.
     */
    void sendUnread(RoutingContext exchange, Refusal refusal) {
        exchange.request().resume();
        send(exchange, refusal);
    }

    void send(RoutingContext exchange, Refusal refusal) {
        if (exchange.response().headWritten()) {
            return;
        }
        RequestLog.note(exchange, "code", EnumNames.camelCase(refusal.code()));
        refusal.headers().forEach(exchange.response()::putHeader);
        Language language = CurrentRequest.language(exchange);
        exchange.response()
                .setStatusCode(refusal.code().status())
                .putHeader(HttpHeaders.CONTENT_TYPE, PROBLEM_JSON)
                .putHeader(HttpHeaders.CONTENT_LANGUAGE, language.tag())
                .end(Buffer.buffer(body(refusal, language)));
    }

    private static Refusal asRefusal(RoutingContext exchange, Throwable failure) {
        Refusal refusal = Failures.asRefusal(failure);
        if (refusal.code() == ErrorCode.INTERNAL_ERROR) {
            RequestLog.failed(exchange, failure);
        }
        Failures.logIfOutage("requests", failure);
        return refusal;
    }

    private static byte[] body(Refusal refusal, Language language) {
        return RecordJson.write(refusal.problem(language)).getBytes(UTF_8);
    }
}
