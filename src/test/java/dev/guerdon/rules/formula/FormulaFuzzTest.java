package dev.guerdon.rules.formula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Language;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text is read or refused with words, and whatever is read has a result or fails with words. */
class FormulaFuzzTest {
    private static final Lookups LOOKUPS =
            new Lookups(new TreeMap<>(Map.of("t", new TreeMap<>(Map.of(Fraction.ZERO, Fraction.ONE)))));

    static Stream<byte[]> seeds() {
        return Stream.of(
                        "floor(level + 300 * 2^(level / 7))",
                        "share * lookup(\"t\", monster.level - level) / 100",
                        "if(a >= 1.5e3 && b <> 0 || -c, round(a / b, 2), mod(sqrt(abs(c)), ceil(min(a, max(b, .5)))))",
                        "(x^9999)^0.001",
                        "0x1F % !a[1]")
                .map(text -> text.getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest
    void aFormulaIsRefusedOrCalculated(byte[] input) {
        Checked<Formula> read = Formula.read("", new String(input, UTF_8), new Work(Work.OF_ONE_PAYMENT));
        assertWorded(read.faults());
        if (read instanceof Checked.Accepted<Formula> accepted) {
            Formula formula = accepted.value();
            assertWorded(formula.unknownNames(List.of("level")));
            if (formula.unknownLookups(LOOKUPS).isEmpty()) {
                Fraction[] values = formula.names().stream()
                        .map(name -> Fraction.of(name.hashCode() % 9, 2))
                        .toArray(Fraction[]::new);
                Checked<Fraction> result = formula.tryToCalculate(values, LOOKUPS, new Work(Work.OF_ONE_PAYMENT));
                assertWorded(result.faults());
                assertThat(formula.filledIn(formula.names().stream()
                                .collect(Collectors.toMap(name -> name, name -> BigDecimal.ONE))))
                        .isNotBlank();
                if (result instanceof Checked.Accepted<Fraction> number) {
                    assertThat(number.value().shown().doubleValue()).isFinite();
                }
            }
        }
    }

    private static void assertWorded(List<Fault> faults) {
        faults.forEach(
                fault -> assertThat(Wording.in(Language.FRENCH, fault.detail())).isNotBlank());
    }
}
