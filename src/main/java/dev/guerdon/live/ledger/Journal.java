package dev.guerdon.live.ledger;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One command's movements, events and timers. They are gathered here, and written in one statement for each table. */
public final class Journal {
    private record Grounds(String cause, @Nullable String reference, String ruleset) {}

    private record Movement(
            Grounds grounds,
            Account from,
            Account to,
            Asset asset,
            long quantity,
            @Nullable String fellFor) {}

    private record Event(String type, ObjectNode data) {}

    private record Timer(String kind, String subject, Instant dueAt) {}

    private final String realm;

    private final Instant at;
    private final Holdings holdings;
    private final List<Movement> movements = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final List<Timer> timers = new ArrayList<>();
    private final List<String> settlements = new ArrayList<>();
    private Grounds grounds;
    private @Nullable String note;

    public Journal(String realm, String cause, String ruleset, Instant at) {
        this.realm = realm;
        this.grounds = new Grounds(cause, null, ruleset);
        this.at = at;
        this.holdings = new Holdings(realm);
    }

    /**
     * Every writer shares this lock before it takes any other. Whoever takes it alone knows that no entry of the realm
     * is uncommitted, which is what a checkpoint needs.
     */
    public static String writersLock(String realm) {
        return "ledger\n" + realm;
    }

    public Holdings holdings() {
        return holdings;
    }

    /** The kill, vote or order that the next movements belong to, and the version whose terms it keeps. */
    public void concerns(String id, String rulesetOfTerms) {
        because(grounds.cause(), id, rulesetOfTerms);
    }

    /** The same, for a command whose movements have several causes. */
    public void because(String cause, String id, String rulesetOfTerms) {
        grounds = new Grounds(cause, id, rulesetOfTerms);
    }

    public void note(@Nullable String text) {
        note = text;
    }

    /** The caller has made sure that the giver holds enough; the schema refuses the commit if it has not. */
    public void move(Account from, Account to, Asset asset, long quantity) {
        move(from, to, asset, quantity, null);
    }

    /** A drop on the ground is nobody's, but stays in the history of the character that it fell for. */
    public void move(Account from, Account to, Asset asset, long quantity, @Nullable String fellFor) {
        if (quantity != 0 && !from.equals(to)) {
            holdings.change(from, asset, -quantity);
            holdings.change(to, asset, quantity);
            movements.add(new Movement(grounds, from, to, asset, quantity, fellFor));
        }
    }

    /** A movement that is refused if the giver holds too little. */
    public void pay(Account from, Account to, Asset asset, long quantity) {
        long held = quantity == 0 || !from.kind().hasBalance() ? quantity : holdings.balance(from, asset);
        if (held < quantity) {
            throw new Refusal(
                    ErrorCode.INSUFFICIENT_FUNDS,
                    "This takes " + quantity + " of " + asset + ", and " + from.owner() + " has " + held
                            + ". Try again when there is enough.");
        }
        move(from, to, asset, quantity);
    }

    /** Returns the event's data, to be filled in. */
    public ObjectNode emit(String type) {
        Event event = new Event(type, JsonNodeFactory.instance.objectNode());
        events.add(event);
        return event.data();
    }

    /** The same, for an event that pays something for good, which the metrics count. */
    public ObjectNode emitSettlement(String type) {
        settlements.add(type);
        return emit(type);
    }

    public List<String> settlements() {
        return settlements;
    }

    /** A timer is never cancelled: it finds that there is nothing left to do. So no command waits for a timer's row. */
    public void schedule(String kind, String subject, Instant dueAt) {
        timers.add(new Timer(kind, subject, dueAt));
    }

    public void write() {
        holdings.write();
        Sql.executeForAll(
                """
                insert into ledger_entry (realm, at, note, cause, reference, ruleset, from_kind, from_owner, to_kind, to_owner, asset, key, quantity, fell_for)
                select ?, ?, ?::text, * from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?::bigint[], ?)""",
                movements,
                moved -> Arrays.asList(
                        moved.grounds().cause(),
                        moved.grounds().reference(),
                        moved.grounds().ruleset(),
                        moved.from().kind().stored(),
                        moved.from().owner(),
                        moved.to().kind().stored(),
                        moved.to().owner(),
                        moved.asset().kind(),
                        moved.asset().key(),
                        moved.quantity(),
                        moved.fellFor()),
                realm,
                at,
                note);
        Sql.executeForAll(
                "insert into event_outbox (realm, at, type, data) select ?, ?, * from unnest(?, ?::json[])",
                events,
                event -> Arrays.asList(event.type(), event.data()),
                realm,
                at);
        Sql.executeForAll(
                "insert into timer (realm, kind, subject, due_at) select ?, * from unnest(?, ?, ?::timestamptz[])",
                timers,
                timer -> Arrays.asList(timer.kind(), timer.subject(), timer.dueAt()),
                realm);
    }
}
