package dev.guerdon.platform.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class YieldingPoolTest {
    private final Vertx vertx = Vertx.vertx();
    private final YieldingPool pool = new YieldingPool("test", 8, 100, vertx);

    @AfterEach
    void stop() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    @Test
    void aLoopThatIsBehindLeavesTwoThreadsAtWorkAndTheRestComeBack() {
        AtomicInteger started = new AtomicInteger();
        AtomicInteger finished = new AtomicInteger();
        CompletableFuture<Void> finish = new CompletableFuture<>();
        Runnable request = () -> {
            started.incrementAndGet();
            finish.join();
            finished.incrementAndGet();
        };

        // All in one pass: the loop's timers, which bring threads back, cannot fire meanwhile.
        int startedWhileBehind = CompletableFuture.supplyAsync(
                        () -> {
                            await().pollInSameThread()
                                    .pollInterval(Duration.ofMillis(1))
                                    .until(() -> {
                                        pool.noteArrival();
                                        return pool.allowed() == 2;
                                    });
                            IntStream.range(0, 20).forEach(i -> pool.add(realm(i), request));
                            await().until(() -> started.get() > 1 && pool.waiting() == 18);
                            return started.get();
                        },
                        task -> vertx.runOnContext(now -> task.run()))
                .join();

        assertThat(startedWhileBehind).isEqualTo(2);
        await().until(() -> started.get() == 8 && pool.waiting() == 12);
        assertThat(pool.allowed()).isEqualTo(8);
        finish.complete(null);
        await().until(() -> finished.get() == 20);
    }

    @Test
    void aRequestThatFailsGivesItsTurnBack() {
        CountDownLatch served = new CountDownLatch(1);
        IntStream.range(0, 8)
                .forEach(i -> pool.add(realm(i), () -> {
                    Thread.currentThread().setUncaughtExceptionHandler((thread, expected) -> {});
                    throw new IllegalStateException();
                }));
        pool.add(realm(0), served::countDown);

        await().untilAsserted(() -> assertThat(served.getCount()).isZero());
    }

    private static Claimant realm(int number) {
        return new Claimant(Claimant.Rank.REALM, "realm-" + number);
    }
}
