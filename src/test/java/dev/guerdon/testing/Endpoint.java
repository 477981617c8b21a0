package dev.guerdon.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Contract;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One operation of the contract, for tests that go through them all. */
public record Endpoint(String method, String path, JsonNode definition, Pattern pattern) {
    public static final String SAMPLE_ID = "999999";
    private static final List<Endpoint> ALL = Contract.document()
            .get("paths")
            .propertyStream()
            .flatMap(path -> path.getValue()
                    .propertyStream()
                    .map(method -> new Endpoint(
                            method.getKey().toUpperCase(Locale.ROOT),
                            path.getKey(),
                            method.getValue(),
                            Pattern.compile(path.getKey().replaceAll("\\{\\w+}", "[^/]+")))))
            .toList();

    public static List<Endpoint> all() {
        return ALL;
    }

    public String operationId() {
        return definition.get("operationId").asText();
    }

    static Optional<Endpoint> at(String method, String path) {
        return ALL.stream()
                .filter(known -> known.method.equals(method)
                        && known.pattern.matcher(path).matches())
                .findFirst();
    }

    JsonNode answerSchema(int status) {
        return Contract.resolve(definition.at("/responses/" + status)).at("/content/application~1json/schema");
    }

    /** A path that the contract accepts. */
    public String samplePath() {
        String query = definition
                .path("parameters")
                .valueStream()
                .map(parameter -> Contract.document()
                        .at(parameter.path("$ref").asText("#/none").substring(1)))
                .filter(parameter -> parameter.path("in").asText().equals("query")
                        && parameter.path("required").asBoolean())
                .map(parameter -> parameter.get("name").asText() + "="
                        + parameter.get("example").asText())
                .collect(Collectors.joining("&"));
        return path.replaceAll("\\{(ref|name)}", "default")
                        .replace("{table}", "races")
                        .replaceAll("\\{\\w+}", SAMPLE_ID)
                + (query.isEmpty() ? "" : "?" + query);
    }

    public boolean takesBody() {
        return definition.has("requestBody");
    }

    public boolean takesJson() {
        return definition.at("/requestBody/content").has("application/json");
    }

    /** JSON where it is taken, or else the first type of file. */
    public String bodyType() {
        return takesJson() || !takesBody()
                ? "application/json"
                : definition.at("/requestBody/content").fieldNames().next();
    }

    public String bodySchema() {
        return definition
                .at("/requestBody/content/application~1json/schema/$ref")
                .asText()
                .replaceFirst(".*/", "");
    }

    /** Missing where the body is a file. */
    public JsonNode exampleBody() {
        return Contract.document().at("/components/schemas/" + bodySchema() + "/example");
    }

    public Answer call(Client client, String body) {
        Client caller = client.with("Idempotency-Key", UUID.randomUUID().toString());
        return takesBody()
                ? caller.send(method, samplePath(), bodyType(), body.getBytes(UTF_8))
                : caller.send(method, samplePath(), null, null);
    }

    @Override
    public String toString() {
        return operationId();
    }
}
