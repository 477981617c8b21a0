package dev.guerdon.platform.http;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.contract.Operation;
import dev.guerdon.platform.problem.Failures;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.Claimant;
import dev.guerdon.platform.work.HeapRoom;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.values.Fault;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.InputStream;
import java.util.List;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.SimpleResourceInfo;

/** Receives the body, parses it and validates it against the contract, before the route is given a worker thread. */
class BodyCheck {
    private static final int MAX_BYTES_ON_EVENT_LOOP = 16 * 1024;

    private final MemoryBudget memory;

    BodyCheck(MemoryBudget memory) {
        this.memory = memory;
    }

    @ServerRequestFilter(priority = Priorities.USER + 1, nonBlocking = true)
    Uni<Void> check(SimpleResourceInfo resource, ContainerRequestContext request, RoutingContext exchange) {
        Operation operation = Contract.operation(resource.getMethodName());
        if (operation.bodies().isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        String mediaType = operation
                .mediaType(exchange.request().getHeader(HttpHeaders.CONTENT_TYPE))
                .orElseThrow(() -> Failures.forStatus(415));
        boolean mayBeLarge =
                operation.takesWholeRules() && Claimant.of(exchange).rank() != Claimant.Rank.KEYLESS;
        return Upload.of(exchange, memory, mayBeLarge).chain(bytes -> {
            request.setEntityStream(InputStream.nullInputStream());
            Runnable accept = () -> CurrentRequest.setBody(exchange, parse(bytes, mediaType, operation, mayBeLarge));
            Uni<Void> done = Uni.createFrom().voidItem();
            if (bytes.length > MAX_BYTES_ON_EVENT_LOOP) {
                return done.invoke(accept).runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
            }
            // Called directly, because each extra Uni stage costs a save and restore of the request context.
            accept.run();
            return done;
        });
    }

    private static JsonNode parse(byte[] bytes, String mediaType, Operation operation, boolean mayBeLarge) {
        if (mediaType.equals(Format.YAML.mediaType())) {
            return read(Format.YAML, bytes, mayBeLarge);
        }
        if (!mediaType.equals(Format.JSON.mediaType())) {
            // An uploaded file. Its route parses it.
            return BinaryNode.valueOf(bytes);
        }
        JsonNode document = read(Format.JSON, bytes, mayBeLarge);
        List<Fault> faults = requireNonNull(operation.bodies().get(mediaType)).faults(document);
        if (!faults.isEmpty()) {
            throw Refusal.invalid(faults);
        }
        return document;
    }

    private static JsonNode read(Format format, byte[] bytes, boolean mayBeLarge) {
        return mayBeLarge ? format.read(bytes, HeapRoom.maxValues(), HeapRoom::tooManyValues) : format.read(bytes);
    }
}
