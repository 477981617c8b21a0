package dev.guerdon.platform.database;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.testing.Client;
import java.util.List;
import java.util.stream.IntStream;

/** Publishes versions, and remembers each answer. */
public final class PublishedVersions {
    private final List<JsonNode> answers;

    public PublishedVersions(Client admin) {
        answers = IntStream.rangeClosed(1, 10)
                .mapToObj(loss -> admin.with("If-Match", "*")
                        .post("/v1/rulesets/default/versions", "{overrides: {xp: {deathLoss: %d}}, note: 'n'}", loss)
                        .is(201)
                        .body())
                .<JsonNode>map(answer -> ((ObjectNode) answer).without("warnings"))
                .toList();
    }

    public void assertAllAreIn(Client restarted) {
        answers.forEach(answer -> assertThat(restarted
                        .get("/v1/rulesets/" + answer.get("ruleset").asText())
                        .body())
                .isEqualTo(answer));
        assertThat(restarted.get("/v1/rulesets/default").body()).isEqualTo(answers.get(answers.size() - 1));
    }
}
