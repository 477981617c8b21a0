package dev.guerdon.platform.database;

import io.quarkus.logging.Log;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.interceptor.Interceptor;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** Brings the schema up to date, before anything else that runs at start. */
class Migrations {
    /**
     * Behind a pooler, Flyway gets the database's default isolation level. If that is above read committed, it does not
     * see what another instance did while it waited for the lock, and fails to do the same again. That is rolled back.
     */
    void migrate(@Observes @Priority(Interceptor.Priority.PLATFORM_BEFORE) StartupEvent start, Flyway flyway) {
        int stillPending = Integer.MAX_VALUE;
        while (true) {
            try {
                flyway.migrate();
                return;
            } catch (FlywayException failure) {
                int pending = flyway.info().pending().length;
                if (pending >= stillPending) {
                    throw failure;
                }
                stillPending = pending;
                Log.warn("Trying the migrations again, since another instance may have been running them too");
            }
        }
    }
}
