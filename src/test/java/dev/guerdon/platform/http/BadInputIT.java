package dev.guerdon.platform.http;

import static dev.guerdon.testing.Json.json;
import static dev.guerdon.testing.Shared.admin;
import static dev.guerdon.testing.Shared.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Endpoint;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.Together;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputIT {

    static Stream<Endpoint> withBody() {
        return Endpoint.all().stream().filter(Endpoint::takesJson);
    }

    static Stream<Endpoint> withFile() {
        return Endpoint.all().stream().filter(endpoint -> endpoint.takesBody() && !endpoint.takesJson());
    }

    static Stream<Endpoint> withExample() {
        return withBody().filter(endpoint -> endpoint.exampleBody().isObject());
    }

    @ParameterizedTest
    @MethodSource("withBody")
    void everyRouteRefusesMalformedDeepAndOversizedBodies(Endpoint endpoint) {
        for (String malformed : List.of("", " ", "{", "{\"a\": }", "{} {}", "<xml/>")) {
            endpoint.call(admin(), malformed).refused(400, "malformedBody");
        }
        for (String noObject : List.of("null", "[]", "7", "\"text\"")) {
            assertThat(endpoint.call(admin(), noObject).each("/errors", "/code"))
                    .containsExactly("wrongType");
        }
        assertThat(endpoint.call(admin(), "{\"a\":".repeat(100_000))
                        .refused(400, "invalidRequest")
                        .text("/errors/0/pointer"))
                .startsWith("/a/a/a");
        endpoint.call(admin(), oneByteTooMany(endpoint)).refused(413, "bodyTooLarge");
        admin().with("Idempotency-Key", "k")
                .send(endpoint.method(), endpoint.samplePath(), "text/plain", "{}".getBytes(UTF_8))
                .refused(415, "unsupportedMediaType");
    }

    @ParameterizedTest
    @MethodSource("withFile")
    void everyRouteForFilesRefusesWhatIsNoTableOrIsOversized(Endpoint endpoint) {
        // A file for a realm is read only once the realm is found.
        admin().put("/v1/realms/" + Endpoint.SAMPLE_ID, "{}").has("{sandbox: false}");
        for (String noTable : List.of("", " ", "\"", "{}", "<xml/>", "\0", "{\"a\":".repeat(100_000))) {
            endpoint.call(admin(), noTable).refused(422, "invalidSpreadsheet");
        }
        endpoint.call(admin(), oneByteTooMany(endpoint)).refused(413, "bodyTooLarge");
        admin().sendJson(endpoint.method(), endpoint.samplePath(), "{}").refused(415, "unsupportedMediaType");
    }

    private static String oneByteTooMany(Endpoint endpoint) {
        boolean takesWholeRules = Contract.operation(endpoint.operationId()).takesWholeRules();
        return " ".repeat((takesWholeRules ? Upload.MAX_BYTES_OF_RULES : Upload.MAX_BYTES) + 1);
    }

    @ParameterizedTest
    @MethodSource("withExample")
    void everyRouteNamesAMistypedOrUnknownField(Endpoint endpoint) {
        JsonNode example = endpoint.exampleBody();
        assertThat(Contract.shape(endpoint.bodySchema()).faults(example))
                .as("the contract's own example")
                .isEmpty();
        for (String pointer : pointers(example, "")
                .filter(at -> !at.matches(".*/(overrides|rules)/.*"))
                .toList()) {
            JsonNode value = example.at(pointer);
            List<String> wrongs = value.isTextual()
                    ? List.of("5", "null")
                    : value.isNumber() ? List.of("'5'", "1e25", "-1e25") : List.of("'true'", "null");
            for (String wrong : wrongs) {
                endpoint.call(admin(), replaced(example, pointer, json(wrong))).refused(400, "invalidRequest", pointer);
            }
        }
        endpoint.call(admin(), replaced(example, "/surprise", json("1"))).refused(400, "invalidRequest", "/surprise");
    }

    private static Stream<String> pointers(JsonNode node, String at) {
        Stream<String> children = node.isArray()
                ? IntStream.range(0, node.size()).mapToObj(index -> at + "/" + index)
                : node.propertyStream().map(field -> at + "/" + field.getKey());
        return children.flatMap(child ->
                Stream.concat(Stream.of(child), pointers(node.at(child.substring(at.length())), child)));
    }

    private static String replaced(JsonNode example, String pointer, JsonNode value) {
        JsonNode copy = example.deepCopy();
        JsonPointer place = JsonPointer.compile(pointer);
        if (copy.at(place.head()) instanceof ArrayNode array) {
            array.set(place.last().getMatchingIndex(), value);
        } else {
            ((ObjectNode) copy.at(place.head())).set(place.last().getMatchingProperty(), value);
        }
        return copy.toString();
    }

    @Test
    void oneAnswerNamesEveryBadField() {
        Answer answer = anyone().post(
                        "/v1/simulate",
                        "{ruleset: 'default\\n', scenario: {action: 'dance', plane: '%s', actor: {level: 1.5, camp: 3, rase: 'imp'}}}",
                        "x".repeat(65));
        assertThat(answer.at("/errors"))
                .extracting(error ->
                        error.get("pointer").asText() + " " + error.get("code").asText())
                .containsExactlyInAnyOrder(
                        "/ruleset badFormat",
                        "/scenario/action unknownValue",
                        "/scenario/plane outOfBounds",
                        "/scenario/actor/level wrongType",
                        "/scenario/actor/camp wrongType",
                        "/scenario/actor/rase unknownField",
                        "/scenario/actor/race missing");
    }

    @Test
    void aBodyOfCountlessFaultsOrValuesGetsABoundedAnswer() {
        assertThat(anyone().post("/v1/simulate/batch", "{scenarios: %s}", Collections.nCopies(10_000, "{}"))
                        .is(400)
                        .at("/errors"))
                .hasSize(Fault.MAX_LISTED);
        anyone().sendJson("POST", "/v1/simulate/batch", "{\"scenarios\": [" + "0,".repeat(300_000) + "0]}")
                .refused(413, "bodyTooLarge");
    }

    @Test
    void aChunkedBodyIsHeldToTheSameLimit() throws IOException, InterruptedException {
        HttpRequest chunked = HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + Shared.FIRST.port() + "/v1/simulate"))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofInputStream(
                        () -> new ByteArrayInputStream(new byte[Upload.MAX_BYTES + 100_000])))
                .build();
        assertThat(json(HttpClient.newHttpClient()
                                .send(chunked, HttpResponse.BodyHandlers.ofString())
                                .body())
                        .get("code")
                        .asText())
                .isEqualTo("bodyTooLarge");
    }

    @Test
    void bytesThatAreNotTextAreRefused() {
        for (byte[] bytes : List.of(
                new byte[] {'"', (byte) 0xE9, '"'}, new byte[] {0, 0, 0, '{', -1, -1, -1, -1}, new byte[] {0, 0, -1, -2
                })) {
            anyone().send("POST", "/v1/simulate", "application/json", bytes).refused(400, "malformedBody");
            admin().send("POST", "/v1/rulesets/default/import", "application/yaml", bytes)
                    .refused(400, "malformedBody");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "/v1/keys?limit=abc, /limit",
        "/v1/keys?limit=0, /limit",
        "/v1/keys?limit=99999999999999999999, /limit",
        "/v1/keys?limit=, /limit",
        "/v1/keys?limit=1&limit=2, /limit",
        "/v1/keys?cursor=!, /cursor",
        "/v1/keys?cursor=YWJj, /cursor",
        "/v1/keys?limt=1, /limt",
        "/v1/rulesets/default@0, /ref",
        "/v1/rulesets/default@99999999999, /ref",
        "/v1/rulesets/a%00b, /ref",
        "/v1/rulesets/default@1/versions, /name",
        "/v1/rulesets/default/export?format=xml, /format"
    })
    void aBadParameterIsNamed(String path, String pointer) {
        admin().get(path).refused(400, "invalidRequest", pointer);
    }

    @Test
    void whatNoRouteServesIsAProblemToo() {
        anyone().get("/v1/nothing").refused(404, "routeNotFound");
        anyone().with("Accept", "text/html").get("/nothing.html").refused(404, "routeNotFound");
        anyone().get("/q/nothing").refused(404, "routeNotFound");
        assertThat(anyone().get("/v1/simulate").refused(405, "methodNotAllowed").header("Allow"))
                .isEqualTo("POST");
        anyone().with("Accept", "image/png").get("/v1/info").refused(406, "notAcceptable");
        anyone().get("/v1/info?" + "x".repeat(40_000)).refused(414, "uriTooLong");
        anyone().with("X-Padding", "x".repeat(20_000)).get("/v1/info").refused(431, "headersTooLarge");
    }

    /** No HTTP client sends these. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "GET /v1/rulesets/%ff|Accept: */*",
                "GET /v1/rulesets/default|Accept: ;;/;q=x",
                "POST /v1/simulate|Content-Type: ;;",
                "POST /v1/simulate|Accept: */*",
                "BREW /v1/info|Accept: */*",
                "POST /v1/simulate|Content-Type: application/json;charset=none",
                "POST /v1/simulate|Content-Type: multipart/form-data",
                "GET /v1/keys|Authorization: Basic"
            })
    void aBrokenRequestLineOrHeaderIsAProblem(String line, String header) throws IOException {
        assertThat(raw(line, header)).startsWith("HTTP/1.1 4").contains("application/problem+json");
    }

    /** Quarkus turns these away before any handler runs, so they have a status and no body. */
    @ParameterizedTest
    @ValueSource(strings = {"GET /v1/rulesets/%zz", "GET /v1/rulesets?limit=%"})
    void aTargetThatIsNoUriIsABadRequest(String line) throws IOException {
        assertThat(raw(line, "Accept: */*")).startsWith("HTTP/1.1 400");
    }

    private static String raw(String line, String header) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), Shared.FIRST.port())) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream()
                    .write((line + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + header + "\r\n\r\n")
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Test
    void stalledUploadsHoldUpNobodyElse() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 100; i++) {
                stalled.add(new Socket(InetAddress.getLoopbackAddress(), Shared.FIRST.port()));
                stalled.get(i)
                        .getOutputStream()
                        .write(
                                "POST /v1/simulate/batch HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 100\r\n\r\n{"
                                        .getBytes(UTF_8));
            }
            assertThat(raw("GET /v1/keys", "Authorization: Bearer " + Service.ADMIN_KEY))
                    .startsWith("HTTP/1.1 200");
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void moreOfTheLargestBatchesThanTheHeapHoldsAreServedOrToldToWait() {
        String attack = "{action: 'attack', actor: {level: 3, race: 'human'}, target: {level: 5, race: 'angel'}}";
        HttpRequest largest = HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + Shared.FIRST.port() + "/v1/simulate/batch"))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        json("{explain: true, compareTo: {}, scenarios: %s}", Collections.nCopies(10_000, attack))
                                .toString()))
                .build();
        IntFunction<Integer> send = caller -> HttpClient.newHttpClient()
                .sendAsync(largest, HttpResponse.BodyHandlers.discarding())
                .join()
                .statusCode();
        assertThat(Together.run(10, send)).isSubsetOf(200, 503);
        await().atMost(Duration.ofMinutes(1)).until(() -> send.apply(0) == 200);
        assertThat(Shared.FIRST.log()).doesNotContain("OutOfMemoryError");
    }
}
