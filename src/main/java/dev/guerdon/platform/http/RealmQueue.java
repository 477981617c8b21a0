package dev.guerdon.platform.http;

import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.database.SnapshotRegistry;
import dev.guerdon.platform.problem.Failures;
import dev.guerdon.platform.work.YieldingPool;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.Priorities;
import java.time.Duration;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.SimpleResourceInfo;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * Runs requests to realms on a separate thread pool, smaller than the connection pool. However slow the database is,
 * probes and stateless routes can then still get a thread, and timers and polls can still get a connection.
 */
@Startup
@ApplicationScoped // a singleton filter would be made while the native image is built, with the default pool size
class RealmQueue {
    private static final String REALMS = "/v1/realms";
    private static final int MAX_WAITING = 500;
    private static final Duration MAX_WAIT = Duration.ofSeconds(10);
    private static final String QUEUED_AT = RealmQueue.class.getName();

    private final YieldingPool threads;
    private final SnapshotRegistry snapshots;
    private final ProblemAnswers problems;

    RealmQueue(
            @ConfigProperty(name = "quarkus.datasource.jdbc.max-size") int connections,
            SnapshotRegistry snapshots,
            ProblemAnswers problems,
            Vertx vertx,
            MeterRegistry metrics) {
        this.snapshots = snapshots;
        this.problems = problems;
        threads = new YieldingPool("realm-request", Math.max(1, connections * 3 / 4), vertx);
        Gauge.builder("guerdon.realm.requests.waiting", threads::waiting)
                .description("Requests to realms that wait for a thread")
                .register(metrics);
        Gauge.builder("guerdon.realm.threads.allowed", threads::allowed)
                .description("Threads that may serve realms. Fewer while the event loops are behind")
                .register(metrics);
    }

    void register(@Observes Filters filters) {
        filters.register(this::refuseEarly, FilterOrder.FULL_REALM_QUEUE);
    }

    /** Refuses before routing when the queue is full, so that refusals cost little CPU time during an overload. */
    private void refuseEarly(RoutingContext exchange) {
        if (!exchange.request().path().startsWith(REALMS)) {
            exchange.next();
            return;
        }
        threads.noteArrival();
        if (threads.waiting() >= MAX_WAITING) {
            problems.sendUnread(exchange, snapshots.databaseReachable() ? Failures.busy() : Failures.outage());
        } else {
            exchange.next();
        }
    }

    @ServerRequestFilter(priority = Priorities.USER + 2, nonBlocking = true)
    void join(SimpleResourceInfo resource, ResteasyReactiveContainerRequestContext request, RoutingContext exchange) {
        if (!isForARealm(resource)) {
            return;
        }
        requireRoom();
        exchange.put(QUEUED_AT, System.nanoTime());
        ResteasyReactiveRequestContext processing = (ResteasyReactiveRequestContext) request.getServerRequestContext();
        processing.suspend();
        processing.resume(threads);
    }

    private static boolean isForARealm(SimpleResourceInfo resource) {
        return Contract.operation(resource.getMethodName()).path().startsWith(REALMS);
    }

    private void requireRoom() {
        int waiting = threads.waiting();
        if (waiting > 0 && !snapshots.databaseReachable()) {
            throw Failures.outage();
        }
        if (waiting >= MAX_WAITING) {
            throw Failures.busy();
        }
    }

    /** Refuses a request that has waited too long in the queue: its caller has most likely timed out and retried. */
    @ServerRequestFilter(priority = Priorities.USER + 3)
    void dropIfStale(RoutingContext exchange) {
        Long queuedAtNanos = exchange.get(QUEUED_AT);
        if (queuedAtNanos != null && System.nanoTime() - queuedAtNanos > MAX_WAIT.toNanos()) {
            throw Failures.busy();
        }
    }

    @PreDestroy
    void stop() {
        threads.stop();
    }
}
