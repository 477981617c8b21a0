package dev.guerdon.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** The clock injected into a service. It stands still until a test moves it. */
public final class TestClock {
    private final Path file = Scratch.directory().resolve("clock");

    /** In the past, because nothing is pruned until the database's own clock agrees that it is old. */
    private Instant now = Instant.parse("2020-01-31T12:00:00Z");

    public TestClock() {
        advance(Duration.ZERO);
    }

    public Map<String, String> settings() {
        return Map.of("GUERDON_ADMIN_KEY", Service.ADMIN_KEY, "GUERDON_TEST_CLOCK_FILE", file.toString());
    }

    public Map<String, String> settingsWithBusyHousekeeping() {
        Map<String, String> settings = new HashMap<>(settings());
        settings.put("GUERDON_HOUSEKEEPING_INTERVAL", "500ms");
        return settings;
    }

    public synchronized Instant now() {
        return now;
    }

    public synchronized void advance(Duration by) {
        now = now.plus(by);
        try {
            Path next =
                    Files.writeString(Launch.open(file.getParent(), "rwxr-xr-x").resolve("next"), now.toString());
            Files.move(Launch.open(next, "rw-r--r--"), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
