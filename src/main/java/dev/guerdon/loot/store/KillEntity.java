package dev.guerdon.loot.store;

import dev.guerdon.realm.RealmRow;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;

/** A kill that has been paid, and the answer that it got, which holds its seed and its ruleset version. */
@Entity
@Immutable
@Table(name = "kill")
public class KillEntity extends RealmRow {
    Instant at;
    String fingerprint;
    String answer;

    protected KillEntity() {}

    KillEntity(Key key, Instant at, String fingerprint, String answer) {
        super(key);
        this.at = at;
        this.fingerprint = fingerprint;
        this.answer = answer;
    }
}
