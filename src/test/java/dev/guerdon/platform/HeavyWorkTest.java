package dev.guerdon.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Failures;
import io.smallrye.mutiny.subscription.Cancellable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HeavyWorkTest {
    private final HeavyWork work = new HeavyWork(2);

    @AfterEach
    void stop() {
        work.stop();
    }

    @Test
    void aFullQueueIsBusyAndHangingUpFreesIt() {
        AtomicReference<Throwable> refused = new AtomicReference<>();
        List<Cancellable> callers = new ArrayList<>();
        while (refused.get() == null && callers.size() < 10_000) {
            callers.add(work.run(HeavyWorkTest::untilAbandoned).subscribe().with(result -> {}, refused::set));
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
}
