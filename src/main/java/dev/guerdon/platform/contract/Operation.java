package dev.guerdon.platform.contract;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.rules.values.Fault;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the contract says about one route. {@code open} means that it needs no API key, which the route's own
 * {@code security} must say explicitly.
 */
public record Operation(
        String method,
        String path,
        boolean open,
        boolean takesWholeRules,
        Set<String> roles,
        List<Parameter> parameters,
        Map<String, SchemaCheck> bodies) {
    static Operation of(String method, String path, JsonNode operation) {
        JsonNode security = operation.path("security");
        return new Operation(
                method.toUpperCase(Locale.ROOT),
                path,
                security.isArray()
                        && (security.isEmpty() || security.valueStream().anyMatch(JsonNode::isEmpty)),
                operation.path("x-takes-whole-rules").asBoolean(),
                operation.path("x-roles").valueStream().map(JsonNode::asText).collect(Collectors.toSet()),
                operation
                        .path("parameters")
                        .valueStream()
                        .map(Contract::resolve)
                        .map(Parameter::of)
                        .toList(),
                operation
                        .at("/requestBody/content")
                        .propertyStream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                body -> new SchemaCheck(body.getValue().get("schema")))));
    }

    /** The media type of a Content-Type header, without its parameters. Empty if the route does not accept it. */
    public Optional<String> mediaType(@Nullable String contentType) {
        return Optional.ofNullable(contentType)
                .map(given -> given.split(";", 2)[0].strip().toLowerCase(Locale.ROOT))
                .filter(bodies::containsKey);
    }

    public List<Fault> unknownQueryParameters(Set<String> given) {
        if (given.isEmpty()) {
            return List.of();
        }
        List<String> known = parameters.stream()
                .filter(parameter -> parameter.in().equals("query"))
                .map(Parameter::name)
                .toList();
        return given.stream()
                .filter(name -> !known.contains(name))
                .map(name -> SchemaFaults.unknownField(Fault.child("", name), known))
                .toList();
    }
}
