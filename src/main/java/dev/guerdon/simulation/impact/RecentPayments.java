package dev.guerdon.simulation.impact;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.work.HeavyWork;
import io.quarkus.narayana.jta.QuarkusTransaction;
import java.util.function.BiConsumer;

/** Streams a realm's latest XP awards and kills, newest first, in a transaction that cannot write. */
final class RecentPayments {
    /** So that a realm with few awards and kills is not searched to its beginning. */
    private static final int MAX_EVENTS_SEARCHED = 1_000_000;

    private RecentPayments() {}

    /** An award comes with its event's number. A kill comes as its answer, with whether the game fixed its gold. */
    static void read(String realm, int latest, BiConsumer<Long, JsonNode> award, BiConsumer<JsonNode, Boolean> kill) {
        QuarkusTransaction.requiringNew().run(() -> {
            Sql.readOneSnapshot();
            Sql.stream(
                    """
                    select number, type, data,
                           (select answer from kill k where k.realm = e.realm and k.id = (e.data ->> 'kill') collate "C") as answer
                    from event e
                    where realm = ? and type in ('xpAwarded', 'killPaid')
                      and number > (select last_number from event_feed where realm = ?) - ?
                    order by number desc limit ?""",
                    row -> {
                        HeavyWork.stopIfAbandoned();
                        JsonNode event = parse(row.getString("data"));
                        String answer = row.getString("answer");
                        if (row.getString("type").equals("xpAwarded")) {
                            award.accept(row.getLong("number"), event);
                        } else if (answer != null) {
                            kill.accept(parse(answer), event.path("goldFixed").asBoolean());
                        }
                    },
                    realm,
                    realm,
                    MAX_EVENTS_SEARCHED,
                    latest);
        });
    }

    private static JsonNode parse(String json) {
        return Format.JSON.read(json.getBytes(UTF_8));
    }
}
