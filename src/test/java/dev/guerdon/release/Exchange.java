package dev.guerdon.release;

import static dev.guerdon.testing.Json.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;

/** A request and the answer that a release gave to it. A GET has no body, and a tick has no idempotency key. */
public record Exchange(String path, String idempotencyKey, JsonNode body, JsonNode answer) {
    static Exchange parse(String line) {
        JsonNode fields = json(line);
        return new Exchange(
                fields.get("path").asText(),
                fields.path("idempotencyKey").textValue(),
                fields.get("body"),
                fields.get("answer"));
    }

    Answer sendAgain(Client client) {
        Client caller = idempotencyKey == null ? client : client.with("Idempotency-Key", idempotencyKey);
        return body == null ? caller.get(path) : caller.sendJson("POST", path, body.toString());
    }

    @Override
    public String toString() {
        ObjectNode fields = JsonNodeFactory.instance.objectNode();
        fields.put("path", path).put("idempotencyKey", idempotencyKey);
        fields.set("body", body);
        fields.set("answer", answer);
        return fields.removeNulls().toString();
    }
}
