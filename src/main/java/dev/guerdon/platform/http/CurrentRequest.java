package dev.guerdon.platform.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.contract.Operation;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** The request being served. Read it before leaving the request's thread. */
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
        // An idle worker keeps hold of the last request that it served.
        exchange.addEndHandler(ended -> exchange.remove(BODY));
    }

    /** As it was sent, once checked. */
    public JsonNode body() {
        JsonNode body = exchange.get(BODY);
        if (body == null) {
            throw new Refusal(
                    ErrorCode.MALFORMED_BODY, "The connection closed before the request was served. Send it again.");
        }
        return body;
    }

    /** For a route that has a large body bound to its type, and no more use for the tree. */
    public void forgetBody() {
        exchange.remove(BODY);
    }

    /** For a route whose body is neither JSON nor YAML. */
    public byte[] file() {
        return ((BinaryNode) body()).binaryValue();
    }

    /** Equal for a request and its retry, however a client spaces the body or orders its fields. */
    public String fingerprint() {
        String request =
                exchange.request().method() + " " + exchange.normalizedPath() + "\n" + Format.canonical(body());
        return DigestUtils.sha256Hex(request);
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
