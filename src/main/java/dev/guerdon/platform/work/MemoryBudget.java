package dev.guerdon.platform.work;

import static java.util.Objects.requireNonNullElseGet;

import dev.guerdon.platform.problem.Failures;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Lets large requests reserve memory out of half the heap, and refuses a request as busy when too little is left.
 * Callers with no key can hold only half of it between them.
 */
@Startup
@Singleton
public class MemoryBudget {
    private static final String HELD = MemoryBudget.class.getName();

    /** Memory is reserved in whole units of this size, so a request that needs less is never refused. */
    private static final long UNIT_BYTES = 1024 * 1024;

    private final long totalUnits = Runtime.getRuntime().maxMemory() / 2 / UNIT_BYTES;
    private final RoutingContext currentExchange;
    private final AtomicLong usedUnits = new AtomicLong();
    private long keylessUnits;

    private static final class Reservation {
        long bytes;
        long units;
    }

    MemoryBudget(RoutingContext currentExchange, MeterRegistry metrics) {
        this.currentExchange = currentExchange;
        Gauge.builder("guerdon.large.requests.room", () -> (totalUnits - usedUnits.get()) * UNIT_BYTES)
                .baseUnit("bytes")
                .description("Memory left for large bodies and answers")
                .register(metrics);
    }

    /** Reserves memory for something that the current request is about to build. */
    public void reserve(long bytes) {
        reserve(currentExchange, bytes);
    }

    /** The memory stays reserved until the answer has been sent, or the caller has disconnected. */
    public void reserve(RoutingContext exchange, long bytes) {
        boolean keyless = Claimant.of(exchange).rank() == Claimant.Rank.KEYLESS;
        Reservation held = requireNonNullElseGet(exchange.get(HELD), Reservation::new);
        if (held.bytes == 0) {
            exchange.put(HELD, held).addEndHandler(ended -> resize(held, 0, keyless));
        }
        held.bytes += bytes;

        // Capped at all that its caller may have, so that even the largest request is served when it is alone.
        long units = Math.min(held.bytes / UNIT_BYTES, keyless ? totalUnits / 2 : totalUnits);
        if (units > 0 && (!resize(held, units, keyless) || exchange.response().closed())) {
            resize(held, 0, keyless);
            throw Failures.busy();
        }
    }

    private synchronized boolean resize(Reservation held, long units, boolean keyless) {
        long more = units - held.units;
        if (usedUnits.get() + more > totalUnits || (keyless && keylessUnits + more > totalUnits / 2)) {
            return false;
        }
        usedUnits.addAndGet(more);
        keylessUnits += keyless ? more : 0;
        held.units = units;
        return true;
    }
}
