package dev.guerdon.platform.database;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Shows an outage but stays ready: taking every instance out of service would stop the stateless routes too. */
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
                .withData("database", snapshots.databaseReachable() ? "reachable" : "unreachable")
                .build();
    }
}
