package dev.guerdon.platform.http;

import io.netty.channel.Channel;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * Stops accepting connections after SIGTERM. Quarkus waits for the requests in flight but keeps listening until it
 * exits, so under load it would never become idle, or would cut off a request that arrived at the last moment.
 */
@Singleton
class Draining {
    /**
     * Listening stops this long before the shutdown delay ends, so that a new connection can still send its request.
     */
    private static final Duration LAST_CALL = Duration.ofMillis(500);

    private final ManagementPort management;
    private volatile @Nullable Channel listener;
    private volatile boolean stopping;

    Draining(ManagementPort management) {
        this.management = management;
    }

    void register(@Observes Filters filters) {
        filters.register(this::watch, FilterOrder.DRAINING);
    }

    private void watch(RoutingContext exchange) {
        // Vert.x can only close a server together with its connections. To close just the listening socket, get it from
        // a connection that it accepted.
        if (listener == null && !management.received(exchange)) {
            listener =
                    ((ConnectionBase) exchange.request().connection()).channel().parent();
        }
        // Quarkus sends "Connection: close" only for requests that began after the signal.
        exchange.addHeadersEndHandler(writing -> {
            if (stopping && exchange.request().version() == HttpVersion.HTTP_1_1) {
                exchange.response().putHeader("Connection", "close");
            }
        });
        exchange.next();
    }

    void begin(
            @Observes ShutdownDelayInitiatedEvent signal,
            Vertx vertx,
            @ConfigProperty(name = "quarkus.shutdown.delay") Duration delay) {
        stopping = true;
        vertx.setTimer(Math.max(1, delay.minus(LAST_CALL).toMillis()), due -> stopListening());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the server closes the socket later in any case
    private void stopListening() {
        Channel socket = listener;
        if (socket != null) {
            socket.close();
        }
    }
}
