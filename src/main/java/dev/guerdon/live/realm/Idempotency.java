package dev.guerdon.live.realm;

import dev.guerdon.access.Caller;
import dev.guerdon.platform.database.PackedText;
import dev.guerdon.platform.database.Read;
import dev.guerdon.platform.database.Reads;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An idempotency key, which makes a command run only once in its realm. The fingerprint is a hash of the request, and
 * tells a retry from a different request that reuses the key.
 */
public record Idempotency(String key, String fingerprint) {
    /** The API promises 14 days. The extra day allows for clock skew. */
    public static final Duration KEPT = Duration.ofDays(15);

    /** A shorter answer is stored as it is, since packing it would cost more time than it saves space. */
    private static final int SHORTEST_PACKED = 300;

    record Stored(
            String fingerprint, String answer, @Nullable String transaction) {
        /** See {@link Command#keepsItsAnswer}. */
        boolean isKeptByCommand() {
            return answer.isEmpty();
        }
    }

    private static final Read<Stored> STORED = new Read<>(
            "select key, fingerprint, answer, packed, transaction from idempotency where realm = ? and key = any(?)",
            row -> new Stored(
                    row.getString(2), PackedText.unpackOr(row.getBytes(4), row.getString(3)), row.getString(5)));

    /** A player's keys are its own. A key that a caller sends has no space, so none can be taken for another's. */
    static Idempotency of(Caller caller, String key, String fingerprint) {
        Caller.Player player = caller.player();
        return new Idempotency(player == null ? key : player.stamp() + " " + key, fingerprint);
    }

    /** A concurrent duplicate waits for the lock on the key, and then finds the answer. */
    Needs needs(String realm) {
        return new Needs().lock("command\n" + realm + "\n" + key).read(STORED, List.of(key));
    }

    /** Refuses a key that was first used for another request. */
    Optional<Stored> firstUse(Reads reads) {
        Optional<Stored> first = reads.of(STORED, List.of(key)).stream().findFirst();
        if (first.isPresent() && !Fingerprints.match(first.get().fingerprint(), fingerprint)) {
            throw new Refusal(ErrorCode.IDEMPOTENCY_KEY_REUSED, Phrase.of("realms.idempotencyKeyReused"));
        }
        return first;
    }

    void remember(Command command, String answer) {
        // Dated by the later of the two clocks, or one that is behind would make the record look old at once.
        String sql = """
                insert into idempotency (realm, key, fingerprint, answer, packed, transaction, at)
                select realm, key, fingerprint, answer, decode(packed, 'base64'), transaction, greatest(now(), at)
                from unnest(?, ?, ?, ?, ?, ?, ?::timestamptz[]) given (realm, key, fingerprint, answer, packed, transaction, at)""";
        String kept = command.needsItsAnswerKept() ? answer : "";
        boolean packs = command.storesCompactly() && kept.length() >= SHORTEST_PACKED;
        command.writes()
                .add(
                        sql,
                        command.realm(),
                        key,
                        Fingerprints.toStore(command, fingerprint),
                        packs ? "" : kept,
                        packs ? Base64.getEncoder().encodeToString(PackedText.pack(kept)) : null,
                        kept.isEmpty() ? null : command.transactionOfAnswer(),
                        command.now());
    }
}
