package dev.guerdon.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.guerdon.contract.model.Bin;
import dev.guerdon.contract.model.DifferenceInterval;
import dev.guerdon.contract.model.Estimate;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferenceIntervalsTest {
    private enum Luck {
        SHARED,
        APART,
        OPPOSED
    }

    private final Random random = new Random(11);

    private static double coverage(double truth, Supplier<DifferenceInterval> sample) {
        return Stream.generate(sample)
                        .limit(1000)
                        .filter(interval -> (interval.getLow() == null || interval.getLow() <= truth)
                                && (interval.getHigh() == null || truth <= interval.getHigh()))
                        .count()
                / 1000.0;
    }

    /** Each side drops a stack of 3 with its own chance. */
    private DifferenceInterval stacks(Luck luck, double ourChance, double theirChance, int kills, boolean paired) {
        long ours = 0;
        long theirs = 0;
        long both = 0;
        for (int kill = 0; kill < kills; kill++) {
            double ourDraw = random.nextDouble();
            double theirDraw = switch (luck) {
                case SHARED -> ourDraw;
                case APART -> random.nextDouble();
                case OPPOSED -> 1 - ourDraw;
            };
            ours += ourDraw < ourChance ? 1 : 0;
            theirs += theirDraw < theirChance ? 1 : 0;
            both += ourDraw < ourChance && theirDraw < theirChance ? 1 : 0;
        }
        return DifferenceIntervals.ofMeans(
                ofStacks(ours, kills), ofStacks(theirs, kills), kills, paired ? BigInteger.valueOf(9 * both) : null);
    }

    private static Estimate ofStacks(long stacks, int kills) {
        return Estimates.of(3 * stacks, BigInteger.valueOf(9 * stacks), kills);
    }

    @ParameterizedTest
    @CsvSource({
        "SHARED,  0.5,   0.4,   1000, 0.98",
        "APART,   0.5,   0.4,   1000, 0.98",
        "OPPOSED, 0.5,   0.4,   1000, 0.98",
        "SHARED,  0.502, 0.5,   1000, 1",
        "APART,   0.004, 0.001, 1000, 1",
        "SHARED,  0.9,   0.7,   20,   1",
        "OPPOSED, 0.6,   0.4,   3,    1",
        "APART,   0.5,   0.5,   1,    1"
    })
    void intervalsHoldTheTrueDifferenceHoweverLuckIsShared(
            Luck luck, double ours, double theirs, int kills, double atMost) {
        double truth = 3 * (ours - theirs);

        assertThat(coverage(truth, () -> stacks(luck, ours, theirs, kills, true)))
                .isBetween(0.93, atMost);
        assertThat(coverage(truth, () -> stacks(luck, ours, theirs, kills, false)))
                .isGreaterThan(0.93);
    }

    @Test
    void sharedLuckShowsADifferenceThatUnknownPairsCannot() {
        assertThat(stacks(Luck.SHARED, 0.51, 0.5, 2000, true).getMayBeLuck()).isFalse();
        assertThat(stacks(Luck.SHARED, 0.51, 0.5, 2000, false).getMayBeLuck()).isTrue();
    }

    @Test
    void winningEveryRunIsClearFromSixRunsOn() {
        assertThat(IntStream.rangeClosed(1, 7)
                        .mapToObj(runs -> DifferenceIntervals.ofRates(
                                Estimates.rate(runs, runs), Estimates.rate(0, runs), runs, BigInteger.ZERO)))
                .allMatch(interval -> interval.getLow() >= -1 && interval.getHigh() == 1)
                .extracting(DifferenceInterval::getMayBeLuck)
                .containsExactly(true, true, true, true, true, false, false);
    }

    @Test
    void aClearDifferenceThatTheExactFigureContradictsIsLuck() {
        Supplier<DifferenceInterval> rise = () -> stacks(Luck.SHARED, 0.9, 0.1, 100, true);

        assertThat(Stream.of(2.4, 0.0, -0.1).map(exact -> DifferenceIntervals.withExact(rise.get(), exact)))
                .extracting(DifferenceInterval::getMayBeLuck)
                .containsExactly(false, true, true);
    }

    @Test
    void mediansAreBoundedOnlyWithEnoughRuns() {
        assertThat(coverage(30, () -> DifferenceIntervals.ofMedians(times(130, 15), times(100, 15))))
                .isGreaterThan(0.95);
        assertThat(DifferenceIntervals.ofMedians(times(500, 6), times(100, 50)))
                .isEqualTo(new DifferenceInterval(true));
        assertThat(DifferenceIntervals.ofMedians(times(500, 7), times(100, 50)).getLow())
                .isCloseTo(400, within(100.0));
    }

    private List<Bin> times(long median, int runs) {
        return LongStream.generate(() -> median + random.nextInt(101) - 50)
                .limit(runs)
                .mapToObj(ticks -> List.of(Histograms.binOf(ticks, 1)))
                .reduce(Histograms::merge)
                .orElseThrow();
    }
}
