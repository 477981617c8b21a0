package dev.guerdon.platform.http;

import dev.guerdon.platform.database.SnapshotRegistry;
import dev.guerdon.platform.problem.Failures;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.Claimant;
import dev.guerdon.platform.work.YieldingPool;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.Priorities;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * Runs requests to realms on a pool of their own, smaller than the connection pool, in which each realm is a claimant.
 * However slow the database is, probes and stateless routes can then still get a thread, and timers a connection.
 */
@Startup
@ApplicationScoped // a singleton filter would be made while the native image is built, with the default pool size
public class RealmQueue {
    private static final String REALMS = "/v1/realms";
    private static final int MAX_WAITING = 500;
    private static final Duration MAX_WAIT = Duration.ofSeconds(10);

    private final YieldingPool pool;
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
        pool = new YieldingPool("realm-request", Math.max(1, connections * 3 / 4), MAX_WAITING, vertx);
        Gauge.builder("guerdon.realm.requests.waiting", pool::waiting)
                .description("Requests to realms that wait for a thread")
                .register(metrics);
        Gauge.builder("guerdon.realm.threads.allowed", pool::allowed)
                .description("Threads that may serve realms. Fewer while the event loops are behind")
                .register(metrics);
    }

    void register(@Observes Filters filters) {
        filters.register(this::refuseIfFull, FilterOrder.FULL_REALM_QUEUE);
    }

    /** Refuses before routing, so that refusals cost little CPU time during an overload. */
    private void refuseIfFull(RoutingContext exchange) {
        if (exchange.normalizedPath().startsWith(REALMS)) {
            pool.noteArrival();
            if (pool.isFullFor(realmOf(exchange))) {
                problems.sendUnread(exchange, refusal());
                return;
            }
        }
        exchange.next();
    }

    @ServerRequestFilter(priority = Priorities.USER + 2, nonBlocking = true)
    void join(ResteasyReactiveContainerRequestContext request, RoutingContext exchange) {
        if (!exchange.normalizedPath().startsWith(REALMS)) {
            return;
        }
        Claimant realm = realmOf(exchange);
        if (pool.isFullFor(realm) || (!snapshots.databaseReachable() && pool.waiting() > 0)) {
            throw refusal();
        }
        long queuedAtNanos = System.nanoTime();
        ResteasyReactiveRequestContext processing = (ResteasyReactiveRequestContext) request.getServerRequestContext();
        Context eventLoop = Vertx.currentContext();
        AtomicBoolean queued = new AtomicBoolean();
        processing.suspend();
        processing.resume(work -> {
            if (queued.getAndSet(true)) {
                // Another thread has committed its command, and only the answer is left to send.
                eventLoop.runOnContext(turn -> work.run());
                return;
            }
            pool.add(realm, () -> {
                // The caller has left, or has waited so long that it has most likely sent the request again.
                if (exchange.response().closed() || System.nanoTime() - queuedAtNanos > MAX_WAIT.toNanos()) {
                    processing.handleException(Failures.busy(), true);
                }
                work.run();
            });
        });
    }

    /** For the rest of a request that has been let in already. */
    public Executor threadsOf(String realm) {
        return work -> pool.add(new Claimant(Claimant.Rank.REALM, realm), work);
    }

    private Refusal refusal() {
        return snapshots.databaseReachable() ? Failures.busy() : Failures.outage();
    }

    private static Claimant realmOf(RoutingContext exchange) {
        String[] segments = exchange.normalizedPath().split("/", 5);
        return new Claimant(Claimant.Rank.REALM, segments.length > 3 ? segments[3] : "");
    }
}
