package dev.guerdon.rules.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Language;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    private static final Lookups PENALTY = new Lookups(new TreeMap<>(Map.of(
            "penalty",
            new TreeMap<>(Map.of(
                    Fraction.of(-20),
                    Fraction.of(85),
                    Fraction.of(-5),
                    Fraction.of(100),
                    Fraction.of(10),
                    Fraction.of(140))))));

    private static Checked<Formula> read(String text) {
        return Formula.read("/place", text, new Work(Work.OF_PUBLISHING));
    }

    /** Every name stands for {@code x}. */
    private static Fraction calculate(String text, long x) {
        Formula formula = read(text).orThrow(faults -> new IllegalArgumentException(faults.toString()));
        return formula.calculate(
                formula.names().stream().map(name -> Fraction.of(x)).toArray(Fraction[]::new),
                PENALTY,
                new Work(Work.OF_ONE_PAYMENT));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1 + 2 * 3; 7
            (1 + 2) * 3; 9
            10 - 4 - 3; 3
            1 / 3; 1/3
            1 / -3; -1/3
            floor(1/3 * 3); 1
            floor(0.29 * 100); 29
            0.1 + 0.2 == 0.3; 1
            2 ^ 10; 1024
            2 ^ -2; 1/4
            -2 ^ 2; 4
            2 ^ 3 ^ 2; 512
            8 ^ (2/3); 4
            (0 - 8) ^ (1/3); -2
            sqrt(9/16); 3/4
            floor(sqrt(x * x)); 7
            round(2.5); 3
            round(-2.5); -3
            round(1.005, 2); 101/100
            floor(-1.5); -2
            ceil(-1.5); -1
            abs(3 - x); 4
            mod(-1, 3); 2
            mod(x, 2.5); 2
            min(3, x, 1); 1
            MAX(3, x, 1); 7
            if(x > 5 && x <= 7, 1, 2); 1
            if(x < 5 || x <> 7, 1, 2); 2
            if(x = 7, 1, 1 / (x - 7)); 1
            lookup("penalty", -999); 85
            lookup("penalty", -5); 100
            lookup("penalty", 9.99); 100
            lookup("penalty", x + 3); 140
            monster.level + 1; 8
            9007199254740993 * 9007199254740993; 81129638414606699710187514626049
            """)
    void aFormulaIsCalculatedExactly(String text, String result) {
        assertThat(calculate(text, 7)).hasToString(result);
    }

    @Test
    void aRootThatIsNoFractionIsGoodToFortyDigits() {
        assertThat(calculate("floor(sqrt(x) * 10^39)", 2)).hasToString("1414213562373095048801688724209698078569");
        assertThat(calculate("floor(x ^ (1/7) * 10^39)", 2)).hasToString("1104089513673812337649505387623344721325");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            1 + * 2; has an unexpected "*", at column 5
            1 2; has an unexpected "2", at column 3
            (1 + 2; lacks a closing bracket
            1 +; ends where a value is due, at column 4
            flor(1); calls the unknown function "flor" at column 1
            2 * if(1, 2); gives if 2 values, but it takes 3, at column 5
            "a" + 1; has text where a number is due, at column 1
            lookup(1, 2); must give lookup a name in quotes
            x + 1 / 0; has a division by zero, at column 7
            x ^ 100000; has an exponent beyond 10,000
            1e999999999; too large
            9 ^ 9 ^ 9; has an exponent beyond 10,000
            """)
    void aMistakeIsNamedWithItsColumn(String text, String words) {
        assertThat(read(text).faults()).singleElement().satisfies(fault -> {
            assertThat(fault.pointer()).isEqualTo("/place");
            assertThat(Wording.in(Language.ENGLISH, fault.detail())).contains(words);
        });
    }

    @Test
    void lengthAndDepthAreBounded() {
        assertThat(calculate("abs(".repeat(99) + "x" + ")".repeat(99), 1)).hasToString("1");
        assertThat(read("abs(".repeat(100) + "x" + ")".repeat(100)).faults()).hasSize(1);
        assertThat(read(" ".repeat(999) + "x").faults()).isEmpty();
        assertThat(read(" ".repeat(1000) + "x").faults()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            10 / (x - 7); has a division by zero, with x = 7
            sqrt(-x); takes a root of a negative number
            x ^ 9999; too large
            2 ^ (x * 10000); has an exponent beyond
            """)
    void whatFailsOnlyWithItsValuesNamesThemAndTheFormula(String text, String words) {
        assertThatThrownBy(() -> calculate(text, 7))
                .isInstanceOfSatisfying(
                        Incalculable.class,
                        failure -> assertThat(Wording.in(Language.ENGLISH, failure.reason()))
                                .contains(text, words, "/place"));
    }

    @Test
    void aFormulaStopsWhenItsWorkRunsOut() {
        Formula formula = read("x + x + x + x").orThrow(faults -> new IllegalArgumentException(faults.toString()));
        assertThat(formula.tryToCalculate(new Fraction[] {Fraction.ONE}, Lookups.NONE, new Work(8))
                        .faults())
                .isEmpty();
        assertThat(formula.tryToCalculate(new Fraction[] {Fraction.ONE}, Lookups.NONE, new Work(7))
                        .faults())
                .hasSize(1);
    }
}
