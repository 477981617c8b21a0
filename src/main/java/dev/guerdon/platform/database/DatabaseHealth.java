package dev.guerdon.platform.database;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/**
 * Reports a database outage, but stays ready. Failing the probe would take every instance out of service, and so stop
 * the routes that need no database too.
 */
@Readiness
@Singleton
class DatabaseHealth implements HealthCheck {
    private final SnapshotRegistry snapshots;

    DatabaseHealth(SnapshotRegistry snapshots) {
        this.snapshots = snapshots;
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("guerdon")
                .up()
                .withData("database", state())
                .build();
    }

    private String state() {
        if (!snapshots.databaseReachable()) {
            return "unreachable";
        }
        return snapshots.databaseReadOnly() ? "readOnly" : "reachable";
    }
}
