package dev.guerdon.platform.work;

import dev.guerdon.platform.problem.Failures;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;

/** Lets large requests reserve memory out of half the heap, and refuses a request as busy when too little is left. */
@Startup
@Singleton
public class MemoryBudget {
    private static final String HELD = MemoryBudget.class.getName();

    /** Memory is reserved in whole units of this size, so a request that needs less is never refused. */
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

    /** Reserves memory for an answer that is about to be built. Call it on the request's thread. */
    public void reserve(long bytes) {
        reserve(currentExchange, bytes);
    }

    /** The memory stays reserved until the answer has been sent, or the caller has disconnected. */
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

        /** A reservation is capped at the whole budget, so even the largest request is served when it is alone. */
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
