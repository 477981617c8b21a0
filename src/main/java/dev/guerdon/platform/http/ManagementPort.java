package dev.guerdon.platform.http;

import dev.guerdon.platform.Settings;
import dev.guerdon.platform.problem.Failures;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.OptionalInt;
import java.util.concurrent.CompletionException;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/**
 * Moves the health probes and the metrics to a separate port, if one is configured. Quarkus's management interface is
 * not used because it is switched on at build time, and one build has to work with and without the port.
 */
@Singleton
class ManagementPort {
    private static final Logger LOG = Logger.getLogger(ManagementPort.class);

    private final OptionalInt wanted;
    private final ProblemAnswers problems;
    private volatile int port;

    ManagementPort(Settings settings, ProblemAnswers problems) {
        this.wanted = settings.managementPort();
        this.problems = problems;
    }

    void register(@Observes Filters filters) {
        if (wanted.isPresent()) {
            filters.register(this::keepApart, FilterOrder.MANAGEMENT_PORT);
        }
    }

    void listen(
            @Observes StartupEvent event,
            Vertx vertx,
            Router router,
            @ConfigProperty(name = "quarkus.http.host") String host,
            @ConfigProperty(name = "quarkus.http.port") int servicePort) {
        if (wanted.isEmpty()) {
            return;
        }
        if (wanted.getAsInt() != 0 && wanted.getAsInt() == servicePort) {
            throw new ConfigurationException("GUERDON_MANAGEMENT_PORT must differ from QUARKUS_HTTP_PORT.");
        }
        try {
            port = vertx.createHttpServer()
                    .requestHandler(router)
                    .listen(wanted.getAsInt(), host)
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join()
                    .actualPort();
        } catch (CompletionException | IllegalArgumentException e) {
            throw new ConfigurationException(
                    "GUERDON_MANAGEMENT_PORT " + wanted.getAsInt() + " cannot be listened on: " + e.getMessage());
        }
        LOG.infof("Probes and metrics are on port %s", Integer.toString(port));
    }

    boolean received(RoutingContext exchange) {
        return exchange.request().localAddress().port() == port;
    }

    private void keepApart(RoutingContext exchange) {
        String path = exchange.normalizedPath();
        if ((path.startsWith("/q/health") || path.startsWith("/q/metrics")) == received(exchange)) {
            exchange.next();
        } else {
            exchange.request().resume();
            problems.send(exchange, Failures.forStatus(404));
        }
    }
}
