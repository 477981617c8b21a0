package dev.guerdon.testing;

import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.HashMap;
import java.util.Map;

/** Calls one service with a set of headers. Every exchange is checked against the contract. */
public record Client(int port, Map<String, String> headers) {
    public Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(port, more);
    }

    public Client withKey(String key) {
        return with("Authorization", "Bearer " + key);
    }

    public Answer get(String path) {
        return send("GET", path, null, null);
    }

    @CanIgnoreReturnValue
    public Answer post(String path, String body, Object... holes) {
        return sendJson("POST", path, json(body, holes).toString());
    }

    @CanIgnoreReturnValue
    public Answer put(String path, String body, Object... holes) {
        return sendJson("PUT", path, json(body, holes).toString());
    }

    @CanIgnoreReturnValue
    public Answer delete(String path) {
        return send("DELETE", path, null, null);
    }

    /** The body goes exactly as given. */
    public Answer sendJson(String method, String path, String body) {
        return send(method, path, "application/json", body.getBytes(UTF_8));
    }

    public Answer send(String method, String path, String contentType, byte[] body) {
        RequestSpecification request = RestAssured.given()
                .baseUri("http://127.0.0.1")
                .port(port)
                .urlEncodingEnabled(false)
                .headers(headers)
                .filter(ContractCheck.INSTANCE);
        if (body != null) {
            request.contentType(contentType).body(body);
        }
        Response response = request.request(method, path);
        JsonNode schema = Endpoint.at(method, path.split("\\?", 2)[0])
                .map(endpoint -> endpoint.answerSchema(response.statusCode()))
                .orElse(MissingNode.getInstance());
        return new Answer(response, schema);
    }
}
