package dev.guerdon.access;

import static java.util.Objects.requireNonNull;

import dev.guerdon.platform.Secrets;
import dev.guerdon.platform.Settings;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Transaction;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Makes sure at start-up that an admin key exists, and generates one if necessary. */
@Singleton
class FirstAdminKey {
    private static final Logger LOG = Logger.getLogger(FirstAdminKey.class);
    private static final int SHORTEST_SAFE_KEY = 20;

    private final Settings settings;
    private final Clock clock;

    /** Completes the sentence "the admin key is". */
    String whereItIs = "the value of GUERDON_ADMIN_KEY";

    FirstAdminKey(Settings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
    }

    /**
     * Returns the admin key from the settings or, if none is set, makes sure that the database has one. The configured
     * key is never stored, so that changing the setting revokes the old key.
     */
    Optional<String> configuredOrEnsureStored() {
        Optional<String> configured = settings.adminKey().map(String::strip).filter(key -> !key.isEmpty());
        if (configured.isEmpty()) {
            Transaction.MAINTENANCE.run(this::storeIfNone);
        } else if (configured.get().length() < SHORTEST_SAFE_KEY) {
            LOG.warnf(
                    "GUERDON_ADMIN_KEY is short enough to guess. Use %d random characters or more.", SHORTEST_SAFE_KEY);
        }
        return configured;
    }

    private void storeIfNone() {
        Locks.take("first admin key");
        Path file = settings.dataDir().toAbsolutePath().resolve("admin.key");
        try {
            String kept = Files.isReadable(file) ? Files.readString(file).strip() : "";
            List<KeyEntity> admins = KeyEntity.list("role = ?1 and revokedAt is null", Role.ADMIN);
            if (admins.isEmpty()) {
                new KeyEntity(keepOrReplace(kept, file), "admin", Role.ADMIN, null, clock.instant()).persist();
            }
            boolean inFile =
                    admins.isEmpty() || admins.stream().anyMatch(key -> key.hash.equals(KeyEntity.hashOf(kept)));
            whereItIs = inFile ? "in " + file : "one that was made earlier for this database";
        } catch (IOException e) {
            throw new ConfigurationException("The first admin key cannot be written to " + file + " (" + e
                    + "). Set GUERDON_ADMIN_KEY, or a GUERDON_DATA_DIR that can be written to.");
        }
    }

    /** Reuses the key in the file, which another database may depend on, unless this database has revoked it. */
    private static String keepOrReplace(String kept, Path file) throws IOException {
        if (!kept.isEmpty() && KeyEntity.count("hash", KeyEntity.hashOf(kept)) == 0) {
            return kept;
        }
        String secret = KeyEntity.newSecret();
        Secrets.createDirectory(requireNonNull(file.getParent()));
        Secrets.write(file, secret + "\n");
        return secret;
    }
}
