package dev.guerdon.platform.http;

import dev.guerdon.platform.contract.Contract;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.config.MeterFilter;
import io.micrometer.core.instrument.distribution.DistributionStatisticConfig;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/**
 * Configures the HTTP latency metric. It is a histogram, so that percentiles can be computed across instances, and its
 * number of time series is bounded.
 */
@Singleton
class LatencyMeters implements MeterFilter {
    private static final String TIMER = "http.server.requests";
    private static final Set<String> METHODS = Set.of("GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS");
    private static final double[] BOUNDS_NANOS = LongStream.of(1, 5, 10, 25, 50, 100, 250, 1000, 5000, 20_000)
            .mapToDouble(TimeUnit.MILLISECONDS::toNanos)
            .toArray();

    /** Tags unknown paths and methods as "other". A caller could otherwise create any number of time series. */
    @Override
    public Meter.Id map(Meter.Id meter) {
        if (!meter.getName().equals(TIMER)) {
            return meter;
        }
        Meter.Id routed = Contract.document().path("paths").has(String.valueOf(meter.getTag("uri")))
                ? meter
                : meter.withTag(Tag.of("uri", "other"));
        return METHODS.contains(String.valueOf(meter.getTag("method")))
                ? routed
                : routed.withTag(Tag.of("method", "other"));
    }

    @Override
    public DistributionStatisticConfig configure(Meter.Id meter, DistributionStatisticConfig given) {
        return meter.getName().equals(TIMER)
                ? DistributionStatisticConfig.builder()
                        .serviceLevelObjectives(BOUNDS_NANOS)
                        .build()
                        .merge(given)
                : given;
    }
}
