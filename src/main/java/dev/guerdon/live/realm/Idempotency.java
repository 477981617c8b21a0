package dev.guerdon.live.realm;

import dev.guerdon.access.Caller;
import dev.guerdon.platform.database.Read;
import dev.guerdon.platform.database.Reads;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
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

    private record Stored(
            String fingerprint, String answer, @Nullable String transaction) {}

    private static final Read<Stored> STORED = new Read<>(
            "select key, fingerprint, answer, transaction from idempotency where realm = ? and key = any(?)",
            row -> new Stored(row.getString(2), row.getString(3), row.getString(4)));

    /** A player's keys are its own. A key that a caller sends has no space, so none can be taken for another's. */
    static Idempotency of(Caller caller, String key, String fingerprint) {
        Caller.Player player = caller.player();
        return new Idempotency(player == null ? key : player.stamp() + " " + key, fingerprint);
    }

    /** A concurrent duplicate waits for the lock on the key, and then finds the answer. */
    Needs needs(String realm) {
        return new Needs().lock("command\n" + realm + "\n" + key).read(STORED, List.of(key));
    }

    /** The answer that this key has had already. */
    Optional<Commands.Receipt> firstAnswer(Reads reads) {
        return reads.of(STORED, List.of(key)).stream().findFirst().map(stored -> {
            if (!stored.fingerprint().equals(fingerprint)) {
                throw new Refusal(ErrorCode.IDEMPOTENCY_KEY_REUSED, Phrase.of("realms.idempotencyKeyReused"));
            }
            return new Commands.Receipt(stored.answer(), stored.transaction(), true);
        });
    }

    void remember(Command command, String answer) {
        // Dated by the later of the two clocks, or one that is behind would make the record look old at once.
        String sql = """
                insert into idempotency (realm, key, fingerprint, answer, transaction, at)
                select realm, key, fingerprint, answer, transaction, greatest(now(), at)
                from unnest(?, ?, ?, ?, ?, ?::timestamptz[]) given (realm, key, fingerprint, answer, transaction, at)""";
        command.writes()
                .add(sql, command.realm(), key, fingerprint, answer, command.transactionOfAnswer(), command.now());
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
