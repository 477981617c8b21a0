package dev.guerdon.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether counts fit a stated distribution. */
public final class Fit {
    private Fit() {}

    /** Each count is within four standard deviations of its share, and nothing else came up. */
    public static <T> void assertFits(Stream<T> draws, Map<T, ? extends Number> weights) {
        Map<T, Long> counts = draws.collect(Collectors.groupingBy(draw -> draw, Collectors.counting()));
        long total = counts.values().stream().mapToLong(Long::longValue).sum();
        double totalWeight =
                weights.values().stream().mapToDouble(Number::doubleValue).sum();
        assertThat(counts.keySet()).isSubsetOf(weights.keySet());
        assertThat(total).isGreaterThanOrEqualTo(1000);
        weights.forEach((value, weight) -> {
            double chance = weight.doubleValue() / totalWeight;
            assertThat((double) counts.getOrDefault(value, 0L))
                    .as("the count of " + value)
                    .isCloseTo(total * chance, within(4 * Math.sqrt(total * chance * (1 - chance))));
        });
    }
}
