package dev.guerdon.generated;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Endpoint;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded requests for every operation, made from the contract alone. The client holds each answer to the contract, and fails on a 500. */
class GeneratedRequestsIT {
    private static final long SEED = Long.getLong("generated.seed", 2026);
    private static final int ROUNDS = Integer.getInteger("generated.rounds", 6);
    private static final Words WORDS = new Words();
    private static final Map<Integer, Integer> STATUSES = new TreeMap<>();
    private static Database database;
    private static Service service;
    private static Playground playground;

    private Endpoint endpoint;
    private Values values;

    /** On a service of its own, since the examples' names are also the manual's. */
    @BeforeAll
    static void learnTheExamples() throws IOException {
        database = new Database();
        service = Service.on(database, new TestClock().settings());
        Endpoint.all().forEach(endpoint -> WORDS.learn("", endpoint.exampleBody()));
        playground = new Playground(service);
        playground.restock(WORDS);
    }

    @AfterAll
    static void nothingWasHalfDone() throws IOException {
        playground.realm.assertBalanced();
        service.close();
        database.close();

        System.out.println("RESULT generated requests by status: " + STATUSES);
    }

    @ParameterizedTest
    @MethodSource("dev.guerdon.testing.Endpoint#all")
    void validRequestsAreServedOrRefusedAndInvalidOnesAreNamed(Endpoint tried) {
        endpoint = tried;
        values = new Values(new Random(SEED + tried.operationId().hashCode()), WORDS);
        for (int round = 0; round < ROUNDS; round++) {
            if (round % 10 == 0
                    && endpoint.path().startsWith("/v1/realms/{realm}/")
                    && !endpoint.method().equals("GET")) {
                playground.restock(WORDS);
            }
            Answer answer = send(validParameters(), validBody());
            assertThat(answer.status()).as(answer::text).isIn(200, 201, 400, 401, 404, 409, 410, 412, 422);
            // What a schema cannot say, such as that one field needs another, is a 400 too.
            assertThat(answer.text()).doesNotContain("\"wrongType\"", "\"malformedBody\"");
            if (answer.status() < 300 && answer.isJson() && endpoint.path().startsWith("/v1/realms/")) {
                WORDS.learn("", answer.body());
            }
            breakTheBody();
            if (round % 3 == 0) {
                breakAParameter();
            }
        }
    }

    private JsonNode bodySchema() {
        return Contract.document().at("/components/schemas/" + endpoint.bodySchema());
    }

    /** Mostly the example with a few changes, since a body made from nothing seldom gets far. */
    private JsonNode validBody() {
        if (!endpoint.exampleBody().isObject() || values.random().nextInt(5) == 0) {
            return endpoint.takesJson() ? values.valid(bodySchema(), "", 0) : NullNode.getInstance();
        }
        JsonNode body = endpoint.exampleBody();
        for (int changes = 1 + values.random().nextInt(2);
                changes > 0 && !Spot.in(body, bodySchema()).isEmpty();
                changes--) {
            Spot spot = values.any(Spot.in(body, bodySchema()));
            body = spot.setIn(body, values.valid(spot.schema(), spot.field(), 1));
        }
        return body;
    }

    private void breakTheBody() {
        JsonNode example = endpoint.exampleBody();
        List<Spot> spots = example.isObject() ? Spot.in(example, bodySchema()) : List.of();
        if (!spots.isEmpty()) {
            Spot spot = values.any(spots);
            assertNamed(
                    send(validParameters(), spot.setIn(example, values.any(Breaches.inBody(spot, values)))),
                    spot.pointer().toString());
        }
    }

    private void breakAParameter() {
        List<JsonNode> parameters = parameters()
                .filter(parameter -> !breachesOf(parameter).isEmpty())
                .toList();
        if (!parameters.isEmpty()) {
            JsonNode parameter = values.any(parameters);
            Map<JsonNode, String> given = validParameters();
            given.put(parameter, values.any(breachesOf(parameter)).asText());
            assertNamed(
                    send(given, endpoint.exampleBody()),
                    "/" + parameter.get("name").asText());
        }
    }

    private static List<JsonNode> breachesOf(JsonNode parameter) {
        return Breaches.ofBounds(Contract.resolve(parameter.get("schema")));
    }

    private static void assertNamed(Answer answer, String pointer) {
        assertThat(answer.refused(400, "invalidRequest").each("/errors", "/pointer"))
                .as(answer::text)
                .anyMatch(named -> named.startsWith(pointer));
    }

    private Stream<JsonNode> parameters() {
        return endpoint.definition().path("parameters").valueStream().map(Contract::resolve);
    }

    private Map<JsonNode, String> validParameters() {
        Map<JsonNode, String> given = new LinkedHashMap<>();
        parameters().forEach(parameter -> {
            String name = parameter.get("name").asText();
            switch (parameter.get("in").asText()) {
                case "path" -> given.put(parameter, playground.id(name));
                case "header" ->
                    given.put(
                            parameter,
                            switch (name) {
                                case "If-Match" -> "*";
                                case "Accept-Language" -> values.any(List.of("en", "fr", "de;q=x, *"));
                                default -> UUID.randomUUID().toString();
                            });
                default -> {
                    // A wait would only take time.
                    if (parameter.path("required").asBoolean()
                            || (!name.equals("wait") && values.random().nextBoolean())) {
                        given.put(
                                parameter,
                                values.valid(parameter.get("schema"), name, 0).asText());
                    }
                }
            }
        });
        return given;
    }

    /** Simulations go without a key, which keeps the largest that is allowed short. */
    private Answer send(Map<JsonNode, String> parameters, JsonNode body) {
        boolean keyless = endpoint.path().startsWith("/v1/simulate")
                && Contract.operation(endpoint.operationId()).open();
        Client client = keyless ? service.anyone() : service.admin();
        String path = endpoint.path();
        List<String> query = new ArrayList<>();
        for (Map.Entry<JsonNode, String> parameter : parameters.entrySet()) {
            String name = parameter.getKey().get("name").asText();
            String encoded = URLEncoder.encode(parameter.getValue(), UTF_8).replace("+", "%20");
            switch (parameter.getKey().get("in").asText()) {
                case "path" -> path = path.replace("{" + name + "}", encoded);
                case "header" -> client = client.with(name, parameter.getValue());
                default -> query.add(name + "=" + encoded);
            }
        }
        path += query.isEmpty() ? "" : "?" + String.join("&", query);
        String text = endpoint.takesJson()
                ? body.isMissingNode() ? "{}" : body.toString()
                : "race,xpValuePercent\nimp," + values.random().nextInt(200);
        try {
            Answer answer = client.send(
                    endpoint.method(), path, endpoint.bodyType(), endpoint.takesBody() ? text.getBytes(UTF_8) : null);
            STATUSES.merge(answer.status(), 1, Integer::sum);
            return answer;
        } catch (AssertionError failure) {
            throw new AssertionError(path + " with " + text + ": " + failure.getMessage(), failure);
        }
    }
}
