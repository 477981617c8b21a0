package dev.guerdon.platform;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jboss.logging.Logger;

/** Provides the clock from which the whole service reads the time. */
final class ClockProducer {
    private static final Logger LOG = Logger.getLogger(ClockProducer.class);

    ClockProducer() {}

    /**
     * The clock counts whole milliseconds, so that PostgreSQL and JavaScript can hold any instant without rounding it.
     */
    @Produces
    @Singleton
    static Clock clock(Settings settings) {
        Path file = settings.testClockFile().orElse(null);
        if (file == null) {
            return Clock.tickMillis(ZoneOffset.UTC);
        }
        LOG.warnf("The time is read from %s. This is only for tests.", file);
        InstantSource fromFile = () -> {
            try {
                return Instant.parse(Files.readString(file).strip()).truncatedTo(ChronoUnit.MILLIS);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        return fromFile.withZone(ZoneOffset.UTC);
    }
}
