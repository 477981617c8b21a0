package dev.guerdon.access;

import dev.guerdon.platform.Secrets;
import dev.guerdon.platform.database.Transaction;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A stored API key. Only a hash of the secret is kept. The secret is 256 random bits, so a fast hash is safe. */
@Entity
@Table(name = "api_key")
public class KeyEntity extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String hash;
    String name;

    @Enumerated(EnumType.STRING)
    Role role;

    @Nullable
    String realm;

    Instant createdAt;

    @Nullable
    Instant revokedAt;

    protected KeyEntity() {}

    KeyEntity(String secret, String name, Role role, @Nullable String realm, Instant createdAt) {
        this.hash = hashOf(secret);
        this.name = name;
        this.role = role;
        this.realm = realm;
        this.createdAt = createdAt;
    }

    /** The prefix lets a secret scanner recognise a leaked key. */
    static String newSecret() {
        return "gdn_" + Secrets.random();
    }

    static String hashOf(String secret) {
        return DigestUtils.sha256Hex(secret);
    }

    static List<KeyEntity> active() {
        return list("revokedAt is null");
    }

    static List<KeyEntity> after(long id, int count) {
        return Transaction.READ.call(
                () -> find("id > ?1 order by id", id).range(0, count - 1).list());
    }
}
