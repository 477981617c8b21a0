package dev.guerdon.live.loot;

import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.RealmRow;
import dev.guerdon.platform.contract.RecordJson;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/**
 * A kill that has been paid. {@code answer} is the HTTP answer, kept to be sent again unchanged. Code that needs the
 * gold and drops reads {@link KillOutcome}.
 */
@Entity
@Immutable
@Table(name = "kill")
public class KillEntity extends RealmRow {
    Instant at;

    @Nullable
    String fingerprint;

    String answer;

    @Nullable
    String outcome;

    @Nullable
    String transaction;

    protected KillEntity() {}

    KillEntity(Command command, String id, @Nullable String fingerprint, String answer, KillOutcome outcome) {
        super(command.key(id));
        this.transaction = command.transactionOfAnswer();
        this.at = command.now();
        this.fingerprint = fingerprint;
        this.answer = answer;
        this.outcome = RecordJson.write(outcome);
    }
}
