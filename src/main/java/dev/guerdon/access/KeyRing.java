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
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The active API keys, cached in memory and looked up by hash. */
@Startup
@Singleton
class KeyRing {
    private static final Caller CONFIGURED_ADMIN = new Caller(0, "admin", Role.ADMIN, null);

    private final @Nullable String configuredAdminHash;
    private final Duration offlineGrace;
    private final TableSnapshot<Map<String, Caller>> stored;

    KeyRing(Settings settings, FirstAdminKey firstKey, SnapshotRegistry snapshots) {
        configuredAdminHash =
                firstKey.configuredOrEnsureStored().map(KeyEntity::hashOf).orElse(null);
        offlineGrace = settings.offlineKeyGrace();
        stored = snapshots.follow(
                "api_key",
                Map.of(),
                previous -> KeyEntity.active().stream()
                        .collect(Collectors.toMap(
                                key -> key.hash, key -> new Caller(key.id, key.name, key.role, key.realm))));
    }

    Uni<Caller> identify(String hash) {
        if (hash.equals(configuredAdminHash)) {
            return Uni.createFrom().item(CONFIGURED_ADMIN);
        }
        if (stored.age().compareTo(offlineGrace) > 0) {
            return Uni.createFrom().item(Caller.UNCHECKED);
        }
        Caller known = stored.current().get(hash);
        if (known != null) {
            return Uni.createFrom().item(known);
        }
        return stored.afterNextPoll().map(keys -> {
            Caller created = keys.get(hash);
            if (created == null && stored.reachable()) {
                throw new Refusal(ErrorCode.INVALID_KEY, Phrase.of("access.keyUnknown"));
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
        return stored.current().containsValue(caller);
    }
}
