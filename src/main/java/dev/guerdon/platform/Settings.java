package dev.guerdon.platform;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/** The service's own settings. The manual's page on configuration describes each. */
@ConfigMapping(prefix = "guerdon")
public interface Settings {
    Optional<String> adminKey();

    @WithDefault("guerdon-data")
    Path dataDir();

    @WithDefault("15m")
    Duration offlineKeyGrace();

    @WithDefault("10m")
    Duration housekeepingInterval();

    @WithDefault("30d")
    Duration eventRetention();

    Optional<Duration> recordRetention();

    Optional<String> upgradedTo();

    Optional<Integer> simulationThreads();

    OptionalInt managementPort();

    @WithDefault("false")
    boolean logRequests();

    @WithDefault("0")
    int rateLimitPerAddress();

    @WithDefault("0")
    int rateLimitPerKey();

    OptionalInt rateLimitPerPlayer();

    @WithDefault("0")
    int proxyHops();

    Optional<Path> testClockFile();
}
