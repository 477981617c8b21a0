package dev.guerdon.platform.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Failures;
import dev.guerdon.testing.Threads;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.Cancellable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeavyWorkTest {
    private final HeavyWork work = Threads.of(2);

    @Test
    void aFullQueueIsBusyAndHangingUpFreesIt() {
        AtomicReference<Throwable> refused = new AtomicReference<>();
        List<Cancellable> callers = new ArrayList<>();
        while (refused.get() == null && callers.size() < 10_000) {
            callers.add(Uni.createFrom()
                    .deferred(() -> work.run(HeavyWorkTest::untilAbandoned))
                    .subscribe()
                    .with(result -> {}, refused::set));
        }
        assertThat(Failures.asRefusal(refused.get()).code()).isEqualTo(ErrorCode.BUSY);

        callers.forEach(Cancellable::cancel);
        assertThat(work.run(() -> "done").await().atMost(Duration.ofSeconds(30)))
                .isEqualTo("done");
    }

    private static String untilAbandoned() {
        while (true) {
            HeavyWork.stopIfAbandoned();
            Thread.onSpinWait();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void blocksAreJoinedInOrderAndFewResultsAreHeldAtOnce(int threads) {
        AtomicInteger held = new AtomicInteger();
        AtomicInteger mostHeld = new AtomicInteger();
        String joined = Threads.of(threads)
                .fold(
                        5000,
                        block -> {
                            mostHeld.accumulateAndGet(held.incrementAndGet(), Math::max);
                            return block + ",";
                        },
                        (first, second) -> {
                            held.decrementAndGet();
                            return first + second;
                        });

        assertThat(joined)
                .isEqualTo(
                        IntStream.range(0, 5000).mapToObj(block -> block + ",").collect(Collectors.joining()));
        assertThat(mostHeld.get()).isLessThanOrEqualTo(2 * threads + 1);
    }

    @Test
    void aFailureOnAnyThreadEndsTheWhole() {
        assertThatThrownBy(() -> work.fold(1000, block -> 1 / (block - 500), Integer::sum))
                .isInstanceOf(ArithmeticException.class);
    }
}
