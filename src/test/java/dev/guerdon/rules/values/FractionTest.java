package dev.guerdon.rules.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FractionTest {
    @ParameterizedTest
    @CsvSource({
        "27, 2, 14, 27/2, 13.5",
        "-27, 2, -14, -27/2, -13.5",
        "1, 3, 0, 1/3, 0.333333",
        "600, 3, 200, 200, 200",
        "0, 7, 0, 0, 0"
    })
    void roundsAndPrints(long top, long bottom, long rounded, String exact, String shown) {
        Fraction fraction = Fraction.of(top, bottom);
        assertThat(fraction.round(RoundingMode.HALF_UP)).isEqualTo(rounded);
        assertThat(fraction).hasToString(exact);
        assertThat(fraction.shown()).hasToString(shown);
    }

    @Test
    void aFractionOfAnySizeIsShownAsDecimalArithmeticRoundsIt() {
        Random random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            long top = random.nextLong() >> (2 + random.nextInt(62));
            // Two million makes halves at the seventh decimal.
            long bottom = i % 5 == 0 ? 2_000_000 : 1 + (random.nextLong() >>> (2 + random.nextInt(62)));
            BigDecimal expected = BigDecimal.valueOf(top).divide(BigDecimal.valueOf(bottom), 6, RoundingMode.HALF_UP);
            assertThat(Fraction.of(top, bottom).shown())
                    .hasToString(expected.stripTrailingZeros().toPlainString());
        }
    }

    @Test
    void aPercentageOfAThirdStaysExact() {
        assertThat(Fraction.of(1, 3).times(Fraction.percent(150)).plus(Fraction.of(2)))
                .hasToString("5/2");
    }

    @Test
    void aNumeratorPast64BitsStaysExact() {
        Fraction wide = Fraction.of(Long.MAX_VALUE).times(Fraction.of(6, 4000)).plus(Fraction.of(-1, 2));

        assertThat(wide).hasToString("27670116110564326421/2000");
        assertThat(wide.shown()).hasToString("13835058055282163.2105");
        assertThat(wide.round(RoundingMode.HALF_UP)).isEqualTo(13835058055282163L);
        assertThat(wide.isWhole()).isFalse();
        assertThat(wide.times(Fraction.of(2000)).isWhole()).isTrue();
    }
}
