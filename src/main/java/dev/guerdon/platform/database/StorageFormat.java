package dev.guerdon.platform.database;

import dev.guerdon.platform.Settings;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.util.List;

/**
 * Says whether new rows may take the compact form, which release 1.0.0 cannot read. They do in a new database, and in an
 * upgraded one once the operator has said that no older instance is left. Both forms are always read.
 */
@Startup
@Singleton
public class StorageFormat {
    private static final String FIRST_COMPACT_RELEASE = "1.1.0";
    private static final List<String> RELEASES = List.of("1.0.0", FIRST_COMPACT_RELEASE);
    private final boolean compact;

    StorageFormat(Settings settings) {
        String upgradedTo = settings.upgradedTo().orElse(RELEASES.get(0));
        if (!RELEASES.contains(upgradedTo)) {
            throw new ConfigurationException(
                    "GUERDON_UPGRADED_TO is " + upgradedTo + ", and must be one of " + RELEASES);
        }
        compact = Transaction.MAINTENANCE.call(() -> {
            if (RELEASES.indexOf(upgradedTo) >= RELEASES.indexOf(FIRST_COMPACT_RELEASE)) {
                Sql.execute("update storage_format set compact = true where not compact");
            }
            return Sql.exists("select 1 from storage_format where compact");
        });
    }

    public boolean isCompact() {
        return compact;
    }
}
