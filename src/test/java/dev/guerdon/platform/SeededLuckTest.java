package dev.guerdon.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.rules.values.Luck;
import dev.guerdon.testing.Fit;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SeededLuckTest {
    /** Worked out by a separate implementation of the two published algorithms. If this fails, recorded seeds no longer replay. */
    @Test
    void theAlgorithmIsPinned() {
        Luck luck = new SeededLuck(-4962768465676381896L, 1);
        assertThat(LongStream.of(100, 1_000_000, 1L << 62).map(luck::below))
                .containsExactly(79L, 493858L, 370793064404008819L);
    }

    @Test
    void neighbouringSeedsAndStreamsAreUnrelated() {
        Map<Long, Integer> even = Map.of(0L, 1, 1L, 1, 2L, 1);
        Fit.assertFits(LongStream.range(0, 30_000).mapToObj(seed -> new SeededLuck(seed, 0).below(3)), even);
        Fit.assertFits(LongStream.range(0, 30_000).mapToObj(stream -> new SeededLuck(7, stream).below(3)), even);
    }
}
