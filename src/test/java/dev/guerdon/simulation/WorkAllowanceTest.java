package dev.guerdon.simulation;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import java.util.function.LongConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkAllowanceTest {
    @ParameterizedTest
    @CsvSource({"false, 1000", "true, 20000"})
    void aMeterAllowsItsLastStepAndNoMore(boolean keyed, long steps) {
        LongConsumer spend = new WorkAllowance(keyed).meter(1000, Phrase.of("simulation.askForLess"));
        spend.accept(steps - 1);
        spend.accept(1);

        assertThatThrownBy(() -> spend.accept(1))
                .isInstanceOf(Refusal.class)
                .hasMessage(keyed ? "Ask for less." : "Ask for less, or send a key.");
    }
}
