package dev.guerdon.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.guerdon.contract.model.Bin;
import dev.guerdon.contract.model.Estimate;
import dev.guerdon.contract.model.Percentiles;
import dev.guerdon.contract.model.Rate;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EstimatesTest {
    @Test
    void aRateHasWilsonsInterval() {
        // The worked example of Newcombe (1998): 81 of 263 gives 0.2553 to 0.3662.
        Rate rate = Estimates.rate(81, 263);

        assertThat(rate.getLow()).isCloseTo(0.2553, within(0.00005));
        assertThat(rate.getHigh()).isCloseTo(0.3662, within(0.00005));
        assertThat(Estimates.rate(0, 20).getLow()).isZero();
        assertThat(Estimates.rate(20, 20).getHigh()).isEqualTo(1);
    }

    @Test
    void whatNeverVariesHasNoWidthAndWhatWasNeverSeenHasSome() {
        Estimate constant = Estimates.of(700, BigInteger.valueOf(4900), 100);

        assertThat(List.of(constant.getLow(), constant.getMean(), constant.getHigh()))
                .containsOnly(7.0);
        assertThat(Estimates.of(0, BigInteger.ZERO, 1000).getHigh()).isCloseTo(0.00384, within(0.00001));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.1, 0.6})
    void intervalsHoldTheTrueMeanNineteenTimesInTwenty(double chance) {
        Random random = new Random(5);
        long held = Stream.generate(() -> {
                    long[] amounts = LongStream.generate(() -> random.nextDouble() < chance ? 1 + random.nextInt(3) : 0)
                            .limit(1000)
                            .toArray();
                    return Estimates.of(
                            LongStream.of(amounts).sum(),
                            BigInteger.valueOf(LongStream.of(amounts)
                                    .map(amount -> amount * amount)
                                    .sum()),
                            1000);
                })
                .limit(2000)
                .filter(estimate -> estimate.getLow() <= 2 * chance && 2 * chance <= estimate.getHigh())
                .count();

        assertThat(held / 2000.0).isBetween(0.93, 0.97);
    }

    @Test
    void percentilesAreByNearestRankAndKeepThreeDigits() {
        List<Bin> bins = IntStream.rangeClosed(1, 100)
                .mapToObj(n -> List.of(Histograms.binOf(n * 37L, 1)))
                .reduce(Histograms::merge)
                .orElseThrow();

        assertThat(Histograms.percentiles(bins)).isEqualTo(new Percentiles(185L, 925L, 1850L, 2770L, 3510L));
        assertThat(LongStream.range(0, 1_000_000)
                        .map(Histograms::floor)
                        .distinct()
                        .count())
                .isEqualTo(1000 + 3 * 900);
    }
}
