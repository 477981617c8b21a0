package dev.guerdon.release;

import static dev.guerdon.testing.Json.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sends a story's requests to one realm, and notes those that a later release must answer in the same way. */
final class Script {
    private final Client admin;
    private final String realm;
    private final List<Exchange> commands = new ArrayList<>();
    private final List<String> paths = new ArrayList<>();

    Script(Client admin, String realm) {
        this.admin = admin;
        this.realm = realm;
    }

    List<Exchange> commands() {
        return commands;
    }

    List<Exchange> reads() {
        return paths.stream()
                .map(path ->
                        new Exchange(path, null, null, admin.get(path).is(200).body()))
                .toList();
    }

    void read(String... inRealm) {
        Arrays.stream(inRealm).forEach(path -> readAt("/v1/realms/" + realm + path));
    }

    void readAt(String... wholePaths) {
        paths.addAll(List.of(wholePaths));
    }

    @CanIgnoreReturnValue
    Answer command(String path, String body, Object... holes) {
        return send(path, "command-" + commands.size(), json(body, holes));
    }

    @CanIgnoreReturnValue
    Answer send(String inRealm, String idempotencyKey, JsonNode body) {
        String path = "/v1/realms/" + realm + inRealm;
        Answer answer =
                new Exchange(path, idempotencyKey, body, null).sendAgain(admin).is(200);
        commands.add(new Exchange(path, idempotencyKey, body, answer.body()));
        return answer;
    }
}
