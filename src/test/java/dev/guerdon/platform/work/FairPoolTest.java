package dev.guerdon.platform.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FairPoolTest {
    private static final Claimant BUSY = new Claimant(Claimant.Rank.REALM, "busy");
    private static final Claimant QUIET = new Claimant(Claimant.Rank.REALM, "quiet");
    private static final Claimant DESIGNER = new Claimant(Claimant.Rank.KEY, "designer");

    private final CompletableFuture<Void> release = new CompletableFuture<>();
    private final List<String> served = new CopyOnWriteArrayList<>();

    @AfterEach
    void releaseThreads() {
        release.complete(null);
    }

    private void addStuckWork(FairPool pool, Claimant claimant, int count) {
        IntStream.range(0, count).forEach(i -> pool.add(claimant, release::join));
    }

    @Test
    void oneClaimantNeverTakesTheSpareThreads() {
        FairPool pool = new FairPool("test", 8, 2, 100);
        addStuckWork(pool, BUSY, 20);
        assertThat(pool.running()).isEqualTo(6);

        pool.add(QUIET, () -> served.add("quiet"));
        await().until(() -> served.contains("quiet"));
        assertThat(pool.waiting()).isEqualTo(14);
    }

    @Test
    void theKeylessGetHalfOfTheOrdinaryThreads() {
        FairPool pool = new FairPool("test", 10, 2, 100);
        addStuckWork(pool, Claimant.KEYLESS, 20);

        assertThat(pool.running()).isEqualTo(4);
    }

    @Test
    void aFreeThreadGoesToTheBestRank() {
        FairPool pool = new FairPool("test", 1, 0, 100);
        addStuckWork(pool, BUSY, 1);
        pool.add(Claimant.KEYLESS, () -> served.add("keyless"));
        pool.add(DESIGNER, () -> served.add("key"));
        pool.add(QUIET, () -> served.add("realm"));

        release.complete(null);
        await().untilAsserted(() -> assertThat(served).containsExactly("realm", "key", "keyless"));
    }

    @Test
    void withinARankWorkIsCountedByItsTimeAndNotByItsNumber() {
        FairPool pool = new FairPool("test", 1, 0, 100);
        addStuckWork(pool, BUSY, 1);
        pool.add(BUSY, () -> served.add("costly"));
        IntStream.range(0, 3).forEach(i -> pool.add(QUIET, () -> served.add("cheap")));

        release.completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
        await().untilAsserted(() -> assertThat(served).containsExactly("cheap", "cheap", "cheap", "costly"));
    }

    @Test
    void fullQueuesRefuseTheirOwnClaimantsAndTheKeylessButNoNewcomer() {
        FairPool pool = new FairPool("test", 1, 0, 4);
        addStuckWork(pool, BUSY, 4);
        assertThat(Stream.of(BUSY, Claimant.KEYLESS)).noneMatch(pool::isFullFor);

        addStuckWork(pool, BUSY, 1);
        addStuckWork(pool, DESIGNER, 4);
        assertThat(Stream.of(BUSY, DESIGNER, Claimant.KEYLESS)).allMatch(pool::isFullFor);
        assertThat(pool.isFullFor(QUIET)).isFalse();

        addStuckWork(pool, QUIET, 1);
        assertThat(pool.isFullFor(QUIET)).isTrue();
    }
}
