package dev.guerdon.access;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.platform.Settings;
import dev.guerdon.platform.database.SnapshotRegistry;
import dev.guerdon.platform.database.TableSnapshot;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The active API keys, cached in memory and looked up by hash. */
@Startup
@Singleton
class KeyRing {
    private static final Caller CONFIGURED_ADMIN = new Caller(0, "admin", Role.ADMIN, null);

    private final @Nullable String configuredAdminHash;
    private final Duration offlineGrace;
    private final TableSnapshot<ActiveKeys> stored;

    private record ActiveKeys(Map<String, Caller> byHash, Map<Long, Caller> byId) {
        static ActiveKeys of(List<KeyEntity> keys) {
            Map<String, Caller> byHash = keys.stream()
                    .collect(Collectors.toMap(
                            key -> key.hash, key -> new Caller(key.id, key.name, key.role, key.realm)));
            return new ActiveKeys(
                    byHash, byHash.values().stream().collect(Collectors.toMap(Caller::keyId, key -> key)));
        }
    }

    KeyRing(Settings settings, FirstAdminKey firstKey, SnapshotRegistry snapshots) {
        configuredAdminHash =
                firstKey.configuredOrEnsureStored().map(KeyEntity::hashOf).orElse(null);
        offlineGrace = settings.offlineKeyGrace();
        stored = snapshots.follow("api_key", ActiveKeys.of(List.of()), previous -> ActiveKeys.of(KeyEntity.active()));
    }

    /** Empty unless the admin key is a setting. */
    String configuredAdminHash() {
        return requireNonNullElse(configuredAdminHash, "");
    }

    boolean isKnown(String hash) {
        return hash.equals(configuredAdminHash) || stored.current().byHash().containsKey(hash);
    }

    Uni<Caller> identify(String hash) {
        return hash.equals(configuredAdminHash)
                ? Uni.createFrom().item(CONFIGURED_ADMIN)
                : find(keys -> keys.byHash().get(hash), Phrase.of("access.keyUnknown"));
    }

    /** The key that made a token. */
    Uni<Caller> issuer(long id) {
        return id == CONFIGURED_ADMIN.keyId() && configuredAdminHash != null
                ? Uni.createFrom().item(CONFIGURED_ADMIN)
                : find(keys -> keys.byId().get(id), Phrase.of("access.tokenEnded"));
    }

    private Uni<Caller> find(Function<ActiveKeys, @Nullable Caller> lookUp, Phrase ifUnknown) {
        if (stored.age().compareTo(offlineGrace) > 0) {
            return Uni.createFrom().item(Caller.UNCHECKED);
        }
        Caller known = lookUp.apply(stored.current());
        if (known != null) {
            return Uni.createFrom().item(known);
        }
        return stored.afterNextPoll().map(keys -> {
            Caller created = lookUp.apply(keys);
            if (created == null && stored.reachable()) {
                throw new Refusal(ErrorCode.INVALID_KEY, ifUnknown);
            }
            return requireNonNullElse(created, Caller.UNCHECKED);
        });
    }

    KeyEntity add(KeyEntity key) {
        Transaction.WRITE.run(key::persist);
        stored.refresh();
        return key;
    }

    KeyEntity revoke(long id, Instant now) {
        KeyEntity revoked = Transaction.WRITE.call(() -> {
            KeyEntity key = KeyEntity.<KeyEntity>findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
                    .orElseThrow(() -> new Refusal(ErrorCode.KEY_NOT_FOUND, Phrase.of("access.keyNotFound", id)));
            key.revokedAt = requireNonNullElse(key.revokedAt, now);
            return key;
        });
        stored.refresh();
        return revoked;
    }

    boolean isActive(Caller caller) {
        return stored.current().byId().containsKey(caller.keyId());
    }
}
