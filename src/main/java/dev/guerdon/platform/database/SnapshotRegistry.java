package dev.guerdon.platform.database;

import dev.guerdon.platform.work.Chores;
import io.agroal.api.AgroalDataSource;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;

/** Creates each {@link TableSnapshot}, publishes its age as a metric, and tells whether the database answers. */
@Singleton
public class SnapshotRegistry {
    private final AgroalDataSource database;
    private final MeterRegistry metrics;
    private final List<TableSnapshot<?>> started = new CopyOnWriteArrayList<>();
    private final Chores chores;

    SnapshotRegistry(AgroalDataSource database, MeterRegistry metrics, Chores chores) {
        this.chores = chores;
        this.database = database;
        this.metrics = metrics;
    }

    /**
     * Loads a snapshot now, and keeps it up to date. {@code reload} runs in a transaction, and is given the previous
     * content.
     */
    public <T> TableSnapshot<T> follow(String table, T empty, UnaryOperator<T> reload) {
        TableSnapshot<T> snapshot;
        try {
            snapshot = new TableSnapshot<>(table, database, chores, empty, reload);
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot read " + table, e);
        }
        started.add(snapshot);
        Gauge.builder("guerdon.snapshot.age", () -> snapshot.age().toMillis() / 1000.0)
                .description("Time since the database last confirmed what is served from memory")
                .baseUnit("seconds")
                .tag("table", table)
                .register(metrics);
        return snapshot;
    }

    public boolean databaseReachable() {
        return started.stream().allMatch(TableSnapshot::reachable);
    }

    public boolean databaseReadOnly() {
        return started.stream().anyMatch(TableSnapshot::readOnly);
    }
}
