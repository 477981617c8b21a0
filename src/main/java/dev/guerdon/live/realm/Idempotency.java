package dev.guerdon.live.realm;

import dev.guerdon.live.ledger.Journal;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The key that makes a command run once in its realm, and a fingerprint that tells a retry from another request. */
public record Idempotency(String key, String fingerprint) {
    /** A day more than the 14 promised, for clocks that disagree. */
    private static final Duration KEPT = Duration.ofDays(15);

    private static final int PRUNED_AT_ONCE = 10_000;

    /**
     * Takes a write's first locks, which last until its transaction ends: the realm's shared one and, if there is a
     * key, the key's. A racing copy therefore waits here, and then finds the first copy's answer.
     */
    static Optional<String> claim(String realm, @Nullable Idempotency given) {
        if (given == null) {
            Locks.share(Journal.writersLock(realm));
            return Optional.empty();
        }
        Locks.shareThenTake(Journal.writersLock(realm), "command\n" + realm + "\n" + given.key);
        return Sql.first(
                "select fingerprint, answer from idempotency where realm = ? and key = ?",
                row -> {
                    if (!row.getString(1).equals(given.fingerprint)) {
                        throw new Refusal(
                                ErrorCode.IDEMPOTENCY_KEY_REUSED,
                                "This Idempotency-Key was used for another request. Give each command a key of its own.");
                    }
                    return row.getString(2);
                },
                realm,
                given.key);
    }

    /** In the command's own transaction, so that the answer is remembered exactly when the change is. */
    void remember(String realm, String answer, Instant at) {
        String sql = "insert into idempotency (realm, key, fingerprint, answer, at) values (?, ?, ?, ?, ?)";
        Sql.execute(sql, realm, key, fingerprint, answer, at);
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
