package dev.guerdon.live.ledger;

import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Pipeline;
import dev.guerdon.platform.database.Reads;
import dev.guerdon.platform.database.Writes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The movements of one command. They are gathered in memory, and stored together with the balances that they change.
 */
public final class Journal {
    private final String realm;
    private final Holdings holdings;
    private final List<Movement> movements = new ArrayList<>();

    public Journal(String realm, Reads reads) {
        this.realm = realm;
        this.holdings = new Holdings(realm, reads);
    }

    /**
     * The name of the realm's ledger lock. Every command that writes takes it in shared mode, before its other locks. A
     * checkpoint or an erasure takes it exclusively, and so knows that the realm has no uncommitted entry.
     */
    public static String writersLock(String realm) {
        return "ledger\n" + realm;
    }

    /**
     * Waits for the realm's commands in progress, and holds up new ones until the transaction ends. From here on the
     * transaction waits only a second for any lock, because the whole realm waits with it.
     */
    public static void pauseWriters(Pipeline pipeline, String realm) {
        pipeline.add("set local lock_timeout = '1s'");
        Locks.take(pipeline, List.of(writersLock(realm)));
    }

    public static void pauseWriters(String realm) {
        Pipeline now = new Pipeline();
        pauseWriters(now, realm);
        now.run();
    }

    public Holdings holdings() {
        return holdings;
    }

    /** The caller must check that the paying account holds enough. Otherwise a database constraint fails the write. */
    public void add(Movement movement) {
        if (movement.quantity() != 0 && !movement.from().equals(movement.to())) {
            holdings.change(movement.from(), movement.asset(), -movement.quantity());
            holdings.change(movement.to(), movement.asset(), movement.quantity());
            movements.add(movement);
        }
    }

    public List<Movement> movements() {
        return Collections.unmodifiableList(movements);
    }

    public void write(Origin origin, Writes writes) {
        holdings.write(writes);
        String sql = """
                insert into ledger_entry (realm, at, transaction, made_by, reason, note, cause, reference, ruleset,
                                          from_kind, from_owner, to_kind, to_owner, asset, key, quantity, fell_for)
                select * from unnest(?, ?::timestamptz[], ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?::bigint[], ?)""";
        String at = origin.at().toString();
        for (Movement moved : movements) {
            writes.add(
                    sql,
                    realm,
                    at,
                    origin.transaction(),
                    origin.by(),
                    origin.reason(),
                    origin.note(),
                    moved.cause().name(),
                    moved.cause().reference(),
                    moved.cause().ruleset(),
                    moved.from().kind().stored(),
                    moved.from().owner(),
                    moved.to().kind().stored(),
                    moved.to().owner(),
                    moved.asset().kind(),
                    moved.asset().key(),
                    moved.quantity(),
                    moved.cause().fellFor());
        }
    }
}
