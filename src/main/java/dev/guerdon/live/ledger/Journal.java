package dev.guerdon.live.ledger;

import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The movements of one command. They are gathered in memory, and stored together with the balances that they change.
 */
public final class Journal {
    private final String realm;
    private final Holdings holdings;
    private final List<Movement> movements = new ArrayList<>();

    public Journal(String realm) {
        this.realm = realm;
        this.holdings = new Holdings(realm);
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
    public static void pauseWriters(String realm) {
        Sql.execute("set local lock_timeout = '1s'");
        Locks.take(writersLock(realm));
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

    public void write(Origin origin) {
        holdings.write();
        Sql.executeForAll(
                """
                insert into ledger_entry (realm, at, transaction, made_by, reason, note, cause, reference, ruleset,
                    from_kind, from_owner, to_kind, to_owner, asset, key, quantity, fell_for)
                select ?, ?, ?, ?, ?::text, ?::text, * from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?::bigint[], ?)""",
                movements,
                moved -> Arrays.asList(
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
                        moved.cause().fellFor()),
                realm,
                origin.at(),
                origin.transaction(),
                origin.by(),
                origin.reason(),
                origin.note());
    }
}
