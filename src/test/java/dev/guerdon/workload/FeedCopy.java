package dev.guerdon.workload;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Database;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;

/** A copy of every account's holdings, kept as the manual tells a reader to: from a snapshot and the later events alone. */
final class FeedCopy {
    private static final Set<String> WITHOUT_BALANCE = Set.of("source", "sink", "externalBag");

    /** By owner, and then by the kind of account, the asset and its key. */
    private final Map<String, Map<String, Long>> holdings = new HashMap<>();

    private final long startedAtEvent;
    private int rows;
    private int pages;

    /** Reads a snapshot, from each instance in turn. */
    FeedCopy(Calls calls, int rowsInAPage) {
        String path = "/holdings?limit=" + rowsInAPage;
        JsonNode page = calls.get(0, path);
        startedAtEvent = page.get("eventNumber").asLong();
        take(page);
        while (page.hasNonNull("nextCursor")) {
            page = calls.get(pages, path + "&cursor=" + page.get("nextCursor").asText());
            take(page);
        }
    }

    private void take(JsonNode page) {
        assertThat(page.get("eventNumber").asLong()).as("the moment of a page").isEqualTo(startedAtEvent);
        page.get("items").forEach(holding -> add(holding.get("account"), holding, 1));
        rows += page.get("items").size();
        pages++;
    }

    int rows() {
        return rows;
    }

    int pages() {
        return pages;
    }

    private void apply(JsonNode event) {
        for (JsonNode movement : event.path("movements")) {
            add(movement.get("from"), movement, -1);
            add(movement.get("to"), movement, 1);
        }
        if (event.get("type").asText().equals("characterErased")) {
            String alias = event.at("/data/alias").asText();
            String check = event.at("/data/check").asText();
            holdings.keySet()
                    .removeIf(owner -> owner.equals(alias)
                            || DigestUtils.sha256Hex(alias + ":" + owner).equals(check));
        }
    }

    private void add(JsonNode account, JsonNode amount, int sign) {
        String kind = account.get("kind").asText();
        if (!WITHOUT_BALANCE.contains(kind)) {
            String owner = account.get("owner").asText();
            Map<String, Long> held = holdings.computeIfAbsent(owner, first -> new HashMap<>());
            held.merge(
                    String.join(
                            " ",
                            kind,
                            amount.get("asset").asText(),
                            amount.path("key").asText()),
                    sign * amount.get("quantity").asLong(),
                    (before, more) -> before + more == 0 ? null : before + more);
            if (held.isEmpty()) {
                holdings.remove(owner);
            }
        }
    }

    /** Call it once, when the feed has been read to its end. */
    void assertTheFeedLeadsToWhatIsStored(FeedReader feed, Database database) throws SQLException {
        feed.after(startedAtEvent).forEach(this::apply);
        Map<String, Long> copied = new HashMap<>();
        holdings.forEach((owner, held) -> held.forEach((what, quantity) -> copied.put(owner + " " + what, quantity)));
        Map<String, Long> stored = new HashMap<>();
        for (String row : database.sql("select concat_ws(' ', quantity, owner, kind, asset, key) from holding")) {
            String[] parts = row.split(" ", 2);
            stored.put(parts[1], Long.valueOf(parts[0]));
        }
        assertThat(stored).isNotEmpty();
        Tally.assertSame("the copy that began at event " + startedAtEvent, copied, stored);
    }
}
