package dev.guerdon.live.events;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.contract.model.EventPage;
import dev.guerdon.contract.model.LedgerEntry;
import dev.guerdon.contract.model.RealmEvent;
import dev.guerdon.live.ledger.History;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.database.Writes;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Stores events, and numbers them only after their commands have committed. If a command numbered its own events, a
 * lower number could commit after a higher one, and a reader whose cursor had passed it would miss it.
 */
public final class EventStore {
    private static final String SEQUENCER = "event sequencer";
    private static final int AT_ONCE = 10_000;

    /** A page is cut short at about this many movements, though it always has one event whole. */
    private static final int MOVEMENTS_IN_A_PAGE = 10_000;

    @RegisterForReflection
    record Closing(@JsonUnwrapped Event event, String transaction) {}

    private EventStore() {}

    /**
     * Puts a command's events in the outbox, where they wait for their numbers. If it moved anything, the last one names
     * its transaction. That goes in the data, which is all that release 1.0.0 copies when it numbers events.
     */
    public static void add(Writes writes, String realm, Instant at, List<Event> events, @Nullable String transaction) {
        String sql =
                "insert into event_outbox (realm, at, type, data) select * from unnest(?, ?::timestamptz[], ?, ?::json[])";
        for (int index = 0; index < events.size(); index++) {
            Event event = events.get(index);
            Object data = transaction != null && index == events.size() - 1 ? new Closing(event, transaction) : event;
            writes.add(sql, realm, at, Event.typeOf(event.getClass()), RecordJson.write(data));
        }
    }

    static List<String> realmsToNumber() {
        return Sql.query("select distinct realm from event_outbox", row -> row.getString(1));
    }

    /** Numbers a realm's oldest pending events, and returns true if there may be more. */
    public static boolean numberSome(String realm) {
        if (!Sql.exists("select 1 from event_outbox where realm = ? limit 1", realm)) {
            return false;
        }
        lockFeed(realm);
        return Sql.execute("""
                with taken as (delete from event_outbox where realm = ?
                    and id = any(array(select id from event_outbox where realm = ? order by id limit ?)) returning *),
                counts as (select realm, count(*) from taken group by realm),
                feeds as (insert into event_feed (realm, last_number) select realm, count from counts
                    on conflict (realm) do update set last_number = event_feed.last_number + excluded.last_number
                    returning realm, last_number)
                insert into event (realm, number, at, type, data)
                select realm, last_number - count + row_number() over (order by id), at, type, data
                from taken join counts using (realm) join feeds using (realm)""", realm, realm, AT_ONCE) == AT_ONCE;
    }

    /** Each realm has its own lock. The shared one keeps out release 1.0.0, which numbers all realms at once. */
    private static void lockFeed(String realm) {
        Locks.shareThenTake(SEQUENCER, "feed\n" + realm);
    }

    static Map<String, Long> lastNumbers(Collection<String> realms) {
        Map<String, Long> last = new HashMap<>();
        String sql = "select realm, last_number from event_feed where realm = any(?)";
        Sql.forEach(sql, row -> last.put(row.getString(1), row.getLong(2)), realms);
        return last;
    }

    /** With no cursor it starts from the oldest event kept. */
    static EventPage read(String realm, @Nullable Long cursor, int count) {
        long after = requireKept(cursor, extent(realm));
        List<RealmEvent> events = withMovements(
                realm,
                Sql.query(
                        "select number, at, type, data from event where realm = ? and number > ? order by number limit ?",
                        EventStore::event,
                        realm,
                        after,
                        count));
        return new EventPage(events, after + events.size());
    }

    record Extent(long prunedThrough, long last) {}

    static Extent extent(String realm) {
        return Sql.first(
                        "select pruned_through, last_number from event_feed where realm = ?",
                        row -> new Extent(row.getLong(1), row.getLong(2)),
                        realm)
                .orElse(new Extent(0, 0));
    }

    /** Returns the cursor or, if there is none, the one before the oldest event kept. */
    static long requireKept(@Nullable Long cursor, Extent feed) {
        long after = requireNonNullElse(cursor, feed.prunedThrough());
        if (after < feed.prunedThrough()) {
            throw new Refusal(ErrorCode.CURSOR_PRUNED, Phrase.of("realms.eventsPruned", feed.prunedThrough()));
        }
        if (after > feed.last()) {
            throw Refusal.ofQuery("after", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("realms.pastLastEvent", feed.last()));
        }
        return after;
    }

    private static RealmEvent event(ResultSet row) throws SQLException {
        ObjectNode data = RecordJson.read(row.getString("data"), ObjectNode.class);
        JsonNode transaction = data.remove("transaction");
        return new RealmEvent(row.getLong("number"), Sql.instant(row, "at"), row.getString("type"), data)
                .transaction(transaction == null ? null : transaction.asText());
    }

    /** Joins the movements from the ledger. It may return only the first of the events. */
    private static List<RealmEvent> withMovements(String realm, List<RealmEvent> events) {
        List<RealmEvent> closing =
                events.stream().filter(event -> event.getTransaction() != null).toList();
        int most = closing.size() > 1 ? MOVEMENTS_IN_A_PAGE + 1 : Integer.MAX_VALUE;
        List<LedgerEntry> entries = History.ofTransactions(
                realm, closing.stream().collect(Collectors.toMap(RealmEvent::getTransaction, RealmEvent::getAt)), most);
        if (entries.size() == most) {
            return withMovements(realm, events.subList(0, events.size() / 2));
        }
        Map<String, List<LedgerEntry>> byTransaction =
                entries.stream().collect(Collectors.groupingBy(LedgerEntry::getTransaction));
        closing.forEach(event -> event.movements(byTransaction.get(event.getTransaction())));
        return events;
    }

    /** Deletes events only from the start of each feed, so that what is kept has no gap. A locked feed is passed over. */
    public static void prune(Instant olderThan) {
        String sql =
                "select realm from event_feed f join event e using (realm) where e.number = pruned_through + 1 and at < ?";
        for (String realm : Transaction.READ.call(() -> Sql.query(sql, row -> row.getString(1), olderThan))) {
            Transaction.unlessLocked(() -> Transaction.GIVING_WAY.repeat(() -> pruneSome(realm, olderThan)));
        }
    }

    private static boolean pruneSome(String realm, Instant olderThan) {
        lockFeed(realm);
        return Sql.execute("""
                with old as (select realm, least(pruned_through + ?, coalesce(
                    (select number - 1 from event e where e.realm = f.realm and number <= pruned_through + ? and at >= ?
                     order by number limit 1), last_number)) as through from event_feed f where realm = ?),
                moved as (update event_feed f set pruned_through = through from old
                    where old.realm = f.realm and through > pruned_through returning f.realm, through)
                delete from event e using moved where e.realm = moved.realm and number <= through""", AT_ONCE, AT_ONCE, olderThan, realm) >= AT_ONCE;
    }
}
