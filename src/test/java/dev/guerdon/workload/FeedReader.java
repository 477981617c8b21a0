package dev.guerdon.workload;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.testing.Database;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Follows the event feed as a game would, from each instance in turn, and never reads an event again. */
final class FeedReader {
    private static final int PAGE = 1000;

    private record Event(long number, Instant at, String type, JsonNode data) {
        /** A stored event has its transaction in its data, and a served one has it beside. */
        static Event of(JsonNode event) {
            ObjectNode data = event.get("data").deepCopy();
            if (event.has("transaction")) {
                assertThat(data.replace("transaction", event.get("transaction")))
                        .isNull();
            }
            return new Event(
                    event.get("number").asLong(),
                    OffsetDateTime.parse(event.get("at").asText()).toInstant(),
                    event.get("type").asText(),
                    data);
        }
    }

    private final Calls calls;
    private final List<JsonNode> events = new ArrayList<>();
    private long cursor;
    private int pages;

    FeedReader(Calls calls) {
        this.calls = calls;
    }

    void catchUp() {
        JsonNode page;
        do {
            page = calls.get(pages++, "/events?wait=1&limit=" + PAGE + "&after=" + cursor);
            for (JsonNode item : page.get("items")) {
                events.add(item);
                assertThat(item.get("number").asInt()).as("the next event").isEqualTo(events.size());
            }
            cursor = page.get("nextAfter").asLong();
        } while (page.get("items").size() == PAGE);
    }

    void assertItReadWhatIsStored(Database database, Guests guests) throws SQLException {
        List<String> stored = database.sql("select row_to_json(event) from event order by number");
        assertThat(events.size()).as("events read").isEqualTo(stored.size());
        for (int i = 0; i < stored.size(); i++) {
            assertThat(Event.of(json(guests.afterErasures(events.get(i).toString()))))
                    .isEqualTo(Event.of(json(stored.get(i))));
        }
        Tally.assertEachOnce(
                "ledger entries in the feed",
                movements().map(movement -> movement.get("id").asText()).toList(),
                database.sql("select id from ledger_entry"));
    }

    Stream<JsonNode> ofType(String type) {
        return events.stream()
                .filter(event -> event.get("type").asText().equals(type))
                .map(event -> event.get("data"));
    }

    List<JsonNode> after(long number) {
        return events.subList((int) number, events.size());
    }

    Stream<JsonNode> movements() {
        return events.stream().flatMap(event -> event.path("movements").valueStream());
    }

    int size() {
        return events.size();
    }
}
