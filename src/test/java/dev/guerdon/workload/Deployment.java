package dev.guerdon.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Database;
import dev.guerdon.testing.Freezer;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import java.io.IOException;
import java.net.URI;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** Two instances and their database, with the means to kill each and bring it back. */
final class Deployment implements AutoCloseable {
    private static final String URL = "QUARKUS_DATASOURCE_JDBC_URL";

    final TestClock clock = new TestClock();
    volatile Database database = new Database();
    final Relay relay;

    private final Map<String, String> settings = new HashMap<>(clock.settingsWithBusyHousekeeping());
    private final List<Service> everStarted = new ArrayList<>();
    private final AtomicReferenceArray<Service> serving = new AtomicReferenceArray<>(2);

    Deployment() throws IOException {
        URI direct = URI.create(database.settings().get(URL).substring("jdbc:".length()));
        relay = new Relay(direct.getPort());
        settings.put(URL, "jdbc:postgresql://127.0.0.1:" + relay.port() + direct.getPath());
        serving.set(0, launch());
        serving.set(1, launch());
    }

    private Service launch() throws IOException {
        Service service = Service.on(database, settings);
        everStarted.add(service);
        return service;
    }

    /** Any number will do: even ones name one instance, and odd ones the other. */
    Service instance(int number) {
        return serving.get(number % 2);
    }

    /** Meanwhile the survivor takes its calls, as behind a load balancer. */
    void killAndRestart(int number) throws IOException {
        instance(number).kill();
        serving.set(number, instance(number + 1));
        Service next = launch();
        next.port();
        serving.set(number, next);
    }

    void crashAndRestartDatabase() throws IOException, SQLException {
        // A crash resets the server's counters.
        assertNoDeadlock();
        database.kill();
        // A backend forked at the last moment holds the shared memory until it notices.
        await().atMost(Duration.ofMinutes(3)).ignoreException(IOException.class).untilAsserted(database::start);
    }

    /** For longer than the database lets a transaction idle. Meanwhile the survivor takes its new calls. */
    void freezeInstance(int number, Runnable meanwhile) {
        Service victim = instance(number);
        serving.set(number, instance(number + 1));
        Freezer freezer = new Freezer(victim.process());
        try (freezer) {
            meanwhile.run();
        } finally {
            serving.set(number, victim);
        }
    }

    /** Replicates synchronously while {@code meanwhile} runs, then kills the primary and promotes the standby. */
    void failOver(Runnable meanwhile) throws IOException, SQLException {
        assertNoDeadlock();
        Database standby = database.startStandby();
        database.set("synchronous_standby_names", "*");
        await().atMost(Calls.PATIENCE)
                .until(() -> database.sql("select sync_state from pg_stat_replication")
                        .equals(List.of("sync")));
        meanwhile.run();
        database.kill();
        relay.pointAt(standby);
        assertThat(standby.sql("select pg_promote()")).containsExactly("t");
        database.close();
        database = standby;
    }

    void assertNoDeadlock() throws SQLException {
        assertThat(database.sql("select deadlocks from pg_stat_database where datname = current_database()"))
                .as("deadlocks")
                .containsExactly("0");
    }

    /** From the first error that each instance logged, the killed ones included. */
    List<String> errors() {
        return everStarted.stream()
                .map(Service::log)
                .filter(log -> log.contains("ERROR"))
                .map(log -> log.substring(log.indexOf("ERROR")))
                .map(rest -> rest.substring(0, Math.min(rest.length(), 12_000)))
                .toList();
    }

    @Override
    public void close() throws IOException {
        everStarted.forEach(Service::kill);
        relay.close();
        database.close();
    }
}
