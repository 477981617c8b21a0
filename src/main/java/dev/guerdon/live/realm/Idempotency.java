package dev.guerdon.live.realm;

import dev.guerdon.live.ledger.Journal;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** A command's key within its realm, and the fingerprint of the request that carries it. */
public record Idempotency(String realm, String key, String fingerprint) {
    /** A day more than the 14 promised, for clocks that disagree. */
    private static final Duration KEPT = Duration.ofDays(15);

    private static final int PRUNED_AT_ONCE = 10_000;

    /** Waits for a racing copy to finish, and then gives its answer. The key stays locked until the transaction ends. */
    public Optional<String> claim() {
        Locks.shareThenTake(Journal.writersLock(realm), "command\n" + realm + "\n" + key);
        return Sql.first(
                "select fingerprint, answer from idempotency where realm = ? and key = ?",
                row -> {
                    if (!row.getString(1).equals(fingerprint)) {
                        throw new Refusal(
                                ErrorCode.IDEMPOTENCY_KEY_REUSED,
                                "This Idempotency-Key was used for another request. Give each command a key of its own.");
                    }
                    return row.getString(2);
                },
                realm,
                key);
    }

    /** In the command's own transaction, so that the answer is remembered exactly when the change is. */
    public void record(String answer, Instant at) {
        Sql.execute(
                "insert into idempotency (realm, key, fingerprint, answer, at) values (?, ?, ?, ?, ?)",
                realm,
                key,
                fingerprint,
                answer,
                at);
    }

    /** Returns whether there may be more. */
    static boolean pruneSome(Instant now) {
        return Sql.execute(
                        "delete from idempotency where ctid = any(array(select ctid from idempotency where at < ? limit ? for update skip locked))",
                        now.minus(KEPT),
                        PRUNED_AT_ONCE)
                == PRUNED_AT_ONCE;
    }
}
