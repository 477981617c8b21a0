package dev.guerdon.live.loot;

import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Fingerprints;
import dev.guerdon.live.realm.RealmRow;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.PackedText;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/**
 * A kill that has been paid. Its HTTP answer is kept to be sent again unchanged. Code that needs the
 * gold and drops reads {@link KillOutcome}.
 */
@Entity
@Immutable
@Table(name = "kill")
public class KillEntity extends RealmRow {
    Instant at;

    @Nullable
    String fingerprint;

    private String answer;

    @Nullable
    String outcome;

    /** In the compact form, this has the answer and then the outcome, a line each. */
    private byte @Nullable [] packed;

    @Nullable
    String transaction;

    protected KillEntity() {}

    KillEntity(Command command, String id, @Nullable String fingerprint, String answer, KillOutcome outcome) {
        super(command.key(id));
        this.transaction = command.transactionOfAnswer();
        this.at = command.now();
        this.fingerprint = fingerprint == null ? null : Fingerprints.toStore(command, fingerprint);
        if (command.storesCompactly()) {
            this.answer = "";
            this.packed = PackedText.pack(answer + "\n" + RecordJson.write(outcome));
        } else {
            this.answer = answer;
            this.outcome = RecordJson.write(outcome);
        }
    }

    /** Empty once the retention of records has passed. */
    Optional<String> answer() {
        return PackedText.unpackOr(packed, answer).lines().findFirst();
    }
}
