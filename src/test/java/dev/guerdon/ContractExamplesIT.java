package dev.guerdon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Endpoint;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The contract's examples, sent as Swagger UI sends them. On the native executable, this finds what its build left out. */
class ContractExamplesIT {
    private final Map<String, String> linkedParameters = new HashMap<>();
    private final Map<String, Answer> linkedFiles = new HashMap<>();

    @Test
    void everyExampleSucceedsInOrderOnANewDatabase() throws IOException {
        try (Database database = new Database();
                Service service = Service.on(database)) {
            for (Endpoint endpoint : Endpoint.all()) {
                Answer answer = tryOut(service.admin(), endpoint);
                if (endpoint.method().equals("GET")
                        && endpoint.path().contains("{realm}")
                        && answer.isJson()
                        && answer.body().has("items")) {
                    // Filters have examples too, and together they must find something.
                    assertThat(answer.at("/items").isEmpty())
                            .as("%s is empty", endpoint)
                            .isEqualTo(endpoint.operationId().equals("listModifiers"));
                }
            }
            new TestRealm("avalon", service.admin()).assertBalanced();
        }
    }

    @Test
    void theFiveToStartWithNeedNoOther() throws IOException {
        List<Endpoint> named = Endpoint.all().stream()
                .filter(endpoint -> summaryOf(endpoint).startsWith("Start here, "))
                .toList();
        assertThat(named)
                .extracting(endpoint -> summaryOf(endpoint).replaceFirst("Start here, (.) of 5.*", "$1"))
                .containsExactly("1", "2", "3", "4", "5");

        try (Database database = new Database();
                Service service = Service.on(database)) {
            named.forEach(endpoint -> tryOut(service.admin(), endpoint));
        }
    }

    @Test
    void swaggerShowsTheOperationsInTheContractsOrder() {
        List<String> tags = Contract.document().get("tags").findValuesAsText("name");
        assertThat(Endpoint.all())
                .extracting(endpoint ->
                        tags.indexOf(endpoint.definition().at("/tags/0").asText()))
                .isSorted();
    }

    @Test
    void swaggerCallsNoRefusalUndocumented() {
        assertThat(Endpoint.all())
                .allMatch(endpoint -> endpoint.definition().get("responses").has("default"));
    }

    @CanIgnoreReturnValue
    private Answer tryOut(Client admin, Endpoint endpoint) {
        Client client = admin;
        String path = endpoint.path();
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (JsonNode listed : endpoint.definition().path("parameters")) {
            JsonNode parameter = Contract.resolve(listed);
            String name = parameter.get("name").asText();
            String value = linkedParameters.getOrDefault(endpoint + " " + name, exampleOf(parameter));
            if (value == null) {
                continue;
            }
            switch (parameter.get("in").asText()) {
                case "path" -> path = path.replace("{" + name + "}", value);
                case "query" -> query.add(name + "=" + URLEncoder.encode(value, UTF_8));
                default -> client = client.with(name, value);
            }
        }
        Answer answer = client.send(
                endpoint.method(), path + query, endpoint.takesBody() ? typeOfBody(endpoint) : null, bodyOf(endpoint));

        assertThat(answer.response().statusCode())
                .as("%s: %s", endpoint, answer.text())
                .isIn(200, 201);
        assertThat(answer.header("Idempotent-Replayed"))
                .as("%s shares its key", endpoint)
                .isNull();
        follow(endpoint.definition().at("/responses/" + answer.response().statusCode() + "/links"), answer);
        return answer;
    }

    private static String summaryOf(Endpoint endpoint) {
        return endpoint.definition().get("summary").asText();
    }

    private static String exampleOf(JsonNode parameter) {
        JsonNode schema = Contract.resolve(parameter.get("schema"));
        return Stream.of(parameter.get("example"), schema.get("example"), schema.get("default"))
                .filter(Objects::nonNull)
                .map(JsonNode::asText)
                .findFirst()
                .orElse(null);
    }

    /** Swagger UI offers the first that is listed. */
    private static String typeOfBody(Endpoint endpoint) {
        return endpoint.definition().at("/requestBody/content").fieldNames().next();
    }

    private byte[] bodyOf(Endpoint endpoint) {
        Answer file = linkedFiles.get(endpoint.operationId());
        if (file != null) {
            return file.response().asByteArray();
        }
        return endpoint.takesBody() ? endpoint.exampleBody().toString().getBytes(UTF_8) : null;
    }

    /** A link stands for what a reader copies from one answer into a later request. */
    private void follow(JsonNode links, Answer answer) {
        for (JsonNode link : links) {
            String target = link.get("operationId").asText();
            if (link.has("requestBody")) {
                linkedFiles.put(target, answer);
            }
            link.path("parameters")
                    .forEachEntry((name, source) -> linkedParameters.put(
                            target + " " + name, answer.text(source.asText().replace("$response.body#", ""))));
        }
    }
}
