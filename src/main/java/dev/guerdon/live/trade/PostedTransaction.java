package dev.guerdon.live.trade;

import static java.util.Objects.requireNonNull;

import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Fingerprints;
import dev.guerdon.live.realm.RealmRow;
import dev.guerdon.platform.database.PackedText;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A command that was posted as a transaction, a purchase, a reversal or an erasure. Its movements are in the ledger. */
@Entity
@Immutable
@Table(name = "posted_transaction")
public class PostedTransaction extends RealmRow {
    Instant at;
    String cause;

    @Nullable
    String reason;

    String madeBy;

    @Nullable
    String reverses;

    /** These are kept only if the game chose the id, to recognise a repeat and to answer it. */
    @Nullable
    String fingerprint;

    private @Nullable String answer;
    private byte @Nullable [] packed;

    protected PostedTransaction() {}

    PostedTransaction(Command command) {
        super(command.key(command.origin().transaction()));
        at = command.now();
        cause = command.cause().name();
        reason = command.origin().reason();
        madeBy = command.origin().by();
    }

    void keepForRepeats(Command command, String wholeFingerprint, String firstAnswer) {
        fingerprint = Fingerprints.toStore(command, wholeFingerprint);
        answer = command.storesCompactly() ? "" : firstAnswer;
        packed = command.storesCompactly() ? PackedText.pack(firstAnswer) : null;
        command.keepsItsAnswer();
    }

    String answer() {
        return PackedText.unpackOr(packed, requireNonNull(answer));
    }

    /** For a command that must be on record even if it moves nothing. */
    public static void record(Command command) {
        new PostedTransaction(command).post(command);
    }

    /** Stores it, and reports it in the feed. */
    void post(Command command) {
        command.add(this);
        command.announce();
    }
}
