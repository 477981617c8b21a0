package dev.guerdon.platform.work;

import dev.guerdon.platform.problem.Failures;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;

/** Shares half the heap among the large requests being served, and turns away those for which there is no room. */
@Startup
@Singleton
public class MemoryBudget {
    private static final String HELD = MemoryBudget.class.getName();

    /** A request that needs less than this is never turned away. */
    private static final int UNIT_BYTES = 1024 * 1024;

    private final int totalUnits =
            (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 2 / UNIT_BYTES);
    private final Semaphore freeUnits = new Semaphore(totalUnits);
    private final RoutingContext currentExchange;

    MemoryBudget(RoutingContext currentExchange, MeterRegistry metrics) {
        this.currentExchange = currentExchange;
        Gauge.builder("guerdon.large.requests.room", () -> (double) freeUnits.availablePermits() * UNIT_BYTES)
                .baseUnit("bytes")
                .description("Memory left for large bodies and answers")
                .register(metrics);
    }

    /** For an answer about to be built. Call it on the request's thread. */
    public void reserve(long bytes) {
        reserve(currentExchange, bytes);
    }

    /** The room is held until the answer has been sent, or the caller has gone. */
    public void reserve(RoutingContext exchange, long bytes) {
        Reservation reservation = exchange.get(HELD);
        if (reservation == null) {
            Reservation created = new Reservation();
            exchange.put(HELD, created);
            exchange.addEndHandler(ended -> created.release());
            reservation = created;
        }
        reservation.grow(bytes);
        if (exchange.response().closed()) {
            reservation.release();
        }
    }

    private final class Reservation {
        private long bytes;
        private int units;
        private boolean released;

        /** No request asks for more than the whole budget, so each is served when it is alone. */
        synchronized void grow(long moreBytes) {
            bytes += moreBytes;
            int needed = (int) Math.min(totalUnits, bytes / UNIT_BYTES);
            if (!released && needed > units) {
                if (!freeUnits.tryAcquire(needed - units)) {
                    release();
                    throw Failures.busy();
                }
                units = needed;
            }
        }

        synchronized void release() {
            freeUnits.release(units);
            units = 0;
            released = true;
        }
    }
}
