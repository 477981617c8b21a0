package dev.guerdon.platform.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private final Backlog backlog = new Backlog();
    private long nowNanos = TimeUnit.SECONDS.toNanos(1);

    /** Whether the loop is behind at the pass's last request. */
    private boolean pass(int restMillis, int requests, int millis) {
        nowNanos += TimeUnit.MILLISECONDS.toNanos(restMillis);
        for (int i = 0; i < requests; i++) {
            assertThat(backlog.count(nowNanos)).isEqualTo(i == 0);
        }
        nowNanos += TimeUnit.MILLISECONDS.toNanos(millis);
        boolean behind = backlog.isBehind(nowNanos);
        backlog.endPass(nowNanos);
        return behind;
    }

    @Test
    void onePassMustBeBothCrowdedAndSlow() {
        assertThat(pass(1000, 32, 500)).isFalse();
        assertThat(pass(1000, 500, 50)).isFalse();
        assertThat(pass(1000, 33, 51)).isTrue();
    }

    @Test
    void theThirdCrowdedPassInARowIsBehindUntilOneIsNotCrowded() {
        assertThat(IntStream.of(33, 33, 33, 33, 32, 33, 33, 33).mapToObj(requests -> pass(29, requests, 10)))
                .containsExactly(false, false, true, true, false, false, false, true);
    }

    @Test
    void burstsWithARestBetweenThemAreNoBacklog() {
        assertThat(IntStream.range(0, 10).mapToObj(burst -> pass(30, 200, 10))).containsOnly(false);
        assertThat(IntStream.range(0, 10).mapToObj(frame -> pass(15, 40, 1))).containsOnly(false);
    }
}
