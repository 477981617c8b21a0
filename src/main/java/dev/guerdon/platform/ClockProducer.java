package dev.guerdon.platform;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jboss.logging.Logger;

/** The one source of the time of day. */
final class ClockProducer {
    private static final Logger LOG = Logger.getLogger(ClockProducer.class);

    ClockProducer() {}

    /** Whole milliseconds, so that an instant is the same after PostgreSQL and JavaScript have held it. */
    @Produces
    @Singleton
    static Clock clock(Settings settings) {
        settings.testClockFile()
                .ifPresent(file -> LOG.warnf("The time is read from %s. This is only for tests.", file));
        return settings.testClockFile().<Clock>map(FileClock::new).orElse(Clock.tickMillis(ZoneOffset.UTC));
    }

    private static final class FileClock extends Clock {
        private final Path file;

        FileClock(Path file) {
            this.file = file;
        }

        @Override
        public Instant instant() {
            try {
                return Instant.parse(Files.readString(file).strip()).truncatedTo(ChronoUnit.MILLIS);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return Clock.fixed(instant(), zone);
        }
    }
}
