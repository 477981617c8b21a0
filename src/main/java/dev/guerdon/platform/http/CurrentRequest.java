package dev.guerdon.platform.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.contract.Operation;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** The HTTP request being served. Read it on the request's own thread, before handing work to another. */
@Singleton
public class CurrentRequest {
    private static final String BODY = CurrentRequest.class.getName();

    static final String OPERATION = Operation.class.getName();

    private final RoutingContext exchange;

    CurrentRequest(RoutingContext exchange) {
        this.exchange = exchange;
    }

    static void setBody(RoutingContext exchange, JsonNode document) {
        exchange.put(BODY, document);
        // Free the body when the request ends: an idle worker thread keeps a reference to its last request.
        exchange.addEndHandler(ended -> exchange.remove(BODY));
    }

    /** The parsed body as the caller sent it, with no defaults filled in. {@link BodyCheck} has accepted it. */
    public JsonNode body() {
        JsonNode body = exchange.get(BODY);
        if (body == null) {
            throw new Refusal(ErrorCode.MALFORMED_BODY, Phrase.of("problems.connectionClosed"));
        }
        return body;
    }

    /** Frees the parsed tree of a large body, for a route that only needs the generated type bound from it. */
    public void forgetBody() {
        exchange.remove(BODY);
    }

    /** The raw bytes of a body that is neither JSON nor YAML. */
    public byte[] file() {
        return ((BinaryNode) body()).binaryValue();
    }

    /** A hash of the method, path and body. A retry has the same hash even if its spacing or field order differs. */
    public String fingerprint() {
        String request =
                exchange.request().method() + " " + exchange.normalizedPath() + "\n" + Format.canonical(body());
        return DigestUtils.sha256Hex(request);
    }

    /** The language that the caller asks for. */
    public Language language() {
        return language(exchange);
    }

    static Language language(RoutingContext exchange) {
        return Language.preferred(exchange.request().getHeader(HttpHeaders.ACCEPT_LANGUAGE));
    }

    public @Nullable String header(String name) {
        return exchange.request().getHeader(name);
    }

    /** Null on a route for which the contract does not list the header, even if the caller sent it. */
    public @Nullable String headerInContract(String name) {
        Operation operation = exchange.get(OPERATION);
        return operation.parameters().stream().anyMatch(listed -> listed.name().equals(name)) ? header(name) : null;
    }
}
