package dev.guerdon.live.realm;

import dev.guerdon.access.Caller;
import dev.guerdon.live.ledger.Journal;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An idempotency key, which makes a command run only once in its realm. The fingerprint is a hash of the request, and
 * tells a retry from a different request that reuses the key.
 */
public record Idempotency(String key, String fingerprint) {
    /** The API promises 14 days. The extra day allows for clock skew. */
    static final Duration KEPT = Duration.ofDays(15);

    private static final int PRUNED_AT_ONCE = 10_000;

    /** A player's keys are its own. A key that a caller sends has no space, so none can be taken for another's. */
    static Idempotency of(Caller caller, String key, String fingerprint) {
        Caller.Player player = caller.player();
        return new Idempotency(player == null ? key : player.stamp() + " " + key, fingerprint);
    }

    /**
     * Returns the stored answer if this key has been used already. It first takes the realm's ledger lock in shared
     * mode, and a lock on the key if there is one. A concurrent duplicate therefore waits here, and then finds the
     * answer.
     */
    static Optional<Commands.Receipt> claim(String realm, @Nullable Idempotency given) {
        if (given == null) {
            Locks.share(Journal.writersLock(realm));
            return Optional.empty();
        }
        Locks.shareThenTake(Journal.writersLock(realm), "command\n" + realm + "\n" + given.key);
        return Sql.first(
                "select fingerprint, answer, transaction from idempotency where realm = ? and key = ?",
                row -> {
                    if (!row.getString(1).equals(given.fingerprint)) {
                        throw new Refusal(ErrorCode.IDEMPOTENCY_KEY_REUSED, Phrase.of("realms.idempotencyKeyReused"));
                    }
                    return new Commands.Receipt(row.getString(2), row.getString(3), true);
                },
                realm,
                given.key);
    }

    /** Call it in the command's transaction, so that the answer and the change commit together. */
    void remember(String realm, String answer, @Nullable String transaction, Instant at) {
        // Dated by the later of the two clocks, or one that is behind would make the record look old at once.
        String sql =
                "insert into idempotency (realm, key, fingerprint, answer, transaction, at) values (?, ?, ?, ?, ?, greatest(now(), ?))";
        Sql.execute(sql, realm, key, fingerprint, answer, transaction, at);
    }

    /** Deletes a batch of expired records. Returns true if more may be left. */
    static boolean pruneSome(Instant cutoff) {
        return Sql.execute(
                        "delete from idempotency where ctid = any(array(select ctid from idempotency where at < ? limit ? for update skip locked))",
                        cutoff,
                        PRUNED_AT_ONCE)
                == PRUNED_AT_ONCE;
    }
}
