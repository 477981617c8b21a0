package dev.guerdon.platform;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Produces;
import java.time.Clock;
import java.time.ZoneOffset;

/** The one source of the time of day. */
final class Time {
    private Time() {}

    /** Whole milliseconds, so that an instant is the same after PostgreSQL and JavaScript have held it. */
    @Produces
    @ApplicationScoped
    static Clock clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }
}
