package dev.guerdon.live.loot;

import dev.guerdon.live.realm.RealmRow;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A kill that has been paid, and the answer that it got, which holds its seed and its ruleset version. */
@Entity
@Immutable
@Table(name = "kill")
public class KillEntity extends RealmRow {
    Instant at;

    @Nullable
    String fingerprint;

    String answer;

    protected KillEntity() {}

    KillEntity(Key key, Instant at, @Nullable String fingerprint, String answer) {
        super(key);
        this.at = at;
        this.fingerprint = fingerprint;
        this.answer = answer;
    }
}
