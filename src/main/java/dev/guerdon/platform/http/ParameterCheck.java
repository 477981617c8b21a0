package dev.guerdon.platform.http;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.contract.Operation;
import dev.guerdon.platform.contract.Parameter;
import dev.guerdon.platform.problem.FieldFault;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.MultivaluedMap;
import java.util.ArrayList;
import java.util.List;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.SimpleResourceInfo;

/** Checks the path, query and headers against the contract, once the caller is known. */
class ParameterCheck {
    @ServerRequestFilter(priority = Priorities.USER, nonBlocking = true)
    void check(SimpleResourceInfo resource, ContainerRequestContext request, RoutingContext exchange) {
        Operation operation = Contract.operation(resource.getMethodName());
        exchange.put(CurrentRequest.OPERATION, operation);
        List<FieldFault> errors = new ArrayList<>();
        MultivaluedMap<String, String> query = request.getUriInfo().getQueryParameters();
        for (Parameter parameter : operation.parameters()) {
            List<String> values = switch (parameter.in()) {
                case "path" -> request.getUriInfo().getPathParameters().get(parameter.name());
                case "query" -> query.get(parameter.name());
                default -> exchange.request().headers().getAll(parameter.name());
            };
            errors.addAll(FieldFault.all(parameter.in(), parameter.faults(requireNonNullElse(values, List.of()))));
        }
        // Unknown parameters are refused: if a mistyped dryRun were ignored, the request would really publish.
        errors.addAll(FieldFault.all("query", operation.unknownQueryParameters(query.keySet())));
        if (!errors.isEmpty()) {
            throw Refusal.invalidFields(errors.subList(0, Math.min(errors.size(), Fault.MAX_LISTED)));
        }
    }
}
