package dev.guerdon.platform.contract;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The OpenAPI contract, loaded at run time. Roles, limits and schemas are enforced from it, so the code does not repeat
 * them.
 */
public final class Contract {
    private static final JsonNode DOCUMENT = ContractFiles.join("guerdon.yaml");
    private static final Map<String, JsonNode> REFERRED = new ConcurrentHashMap<>();
    private static final Map<String, Operation> OPERATIONS = operations();
    private static final Map<String, Pattern> PATH_PATTERNS = new ConcurrentHashMap<>();
    private static final Map<String, SchemaCheck> SHAPES = new ConcurrentHashMap<>();

    private Contract() {}

    public static JsonNode document() {
        return DOCUMENT;
    }

    public static JsonNode schema(String name) {
        return DOCUMENT.requiredAt("/components/schemas/" + name);
    }

    /** The {@code operationId} of a route is also the name of its generated Java method. */
    public static Operation operation(String operationId) {
        return requireNonNull(OPERATIONS.get(operationId), operationId);
    }

    public static SchemaCheck shape(String schemaName) {
        return SHAPES.computeIfAbsent(schemaName, name -> new SchemaCheck(schema(name)));
    }

    /** The HTTP methods that a path supports, as the value of an Allow header. Every GET route also takes HEAD. */
    public static String methodsAt(String path) {
        return operationsAt(path)
                .map(Operation::method)
                .flatMap(method -> method.equals("GET") ? Stream.of("GET", "HEAD") : Stream.of(method))
                .distinct()
                .sorted()
                .collect(Collectors.joining(", "));
    }

    public static List<String> bodyTypesAt(String path) {
        return operationsAt(path)
                .flatMap(operation -> operation.bodies().keySet().stream())
                .toList();
    }

    private static Stream<Operation> operationsAt(String path) {
        return OPERATIONS.values().stream()
                .filter(operation -> patternOf(operation.path()).matcher(path).matches());
    }

    private static Pattern patternOf(String pathTemplate) {
        return PATH_PATTERNS.computeIfAbsent(
                pathTemplate, template -> Pattern.compile(template.replaceAll("\\{\\w+}", "[^/]+") + "/?"));
    }

    /** Returns the node that a {@code $ref} points to, or the node itself if it is not a reference. */
    public static JsonNode resolve(JsonNode node) {
        return node.has("$ref")
                ? resolve(REFERRED.computeIfAbsent(
                        node.get("$ref").asText(), ref -> DOCUMENT.requiredAt(ref.substring(1))))
                : node;
    }

    /** The schema of an object's field, or of a table's row. It is missing if there can be no such thing. */
    public static JsonNode child(JsonNode schema, String name) {
        JsonNode field = schema.path("properties").path(name);
        return resolve(
                field.isMissingNode()
                        ? schema.path(schema.has("properties") ? "x-other-fields" : "additionalProperties")
                        : field);
    }

    private static Map<String, Operation> operations() {
        Map<String, Operation> operations = new HashMap<>();
        for (Map.Entry<String, JsonNode> path : DOCUMENT.get("paths").properties()) {
            for (Map.Entry<String, JsonNode> method : path.getValue().properties()) {
                JsonNode operation = method.getValue();
                operations.put(
                        operation.required("operationId").asText(),
                        Operation.of(method.getKey(), path.getKey(), operation));
            }
        }
        return operations;
    }
}
