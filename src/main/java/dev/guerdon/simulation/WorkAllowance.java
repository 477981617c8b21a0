package dev.guerdon.simulation;

import dev.guerdon.access.Caller;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/** How much work one request may ask for. A caller with an API key may ask for twenty times as much. */
public record WorkAllowance(boolean keyed) {
    private static final int KEY_FACTOR = 20;

    public static WorkAllowance of(Caller caller) {
        return new WorkAllowance(caller.role() != null);
    }

    /**
     * Refuses the request if {@code count} things at {@code stepsEach} exceed the limit, and says how many would fit.
     */
    public void require(String pointer, long count, double stepsEach, long stepsWithoutKey) {
        long most = (long) (limit(stepsWithoutKey) / stepsEach);
        if (most == 0) {
            throw tooMuch(Phrase.of("simulation.oneRunTooMuch"));
        }
        if (count > most) {
            Phrase detail = keyed
                    ? Phrase.of("simulation.tooMany", most)
                    : Phrase.of(
                            "simulation.tooManyWithoutKey", most, (long) (KEY_FACTOR * stepsWithoutKey / stepsEach));
            throw Refusal.of(
                    ErrorCode.TOO_MUCH_WORK,
                    Phrase.of("simulation.askForLess"),
                    pointer,
                    Fault.Kind.OUT_OF_BOUNDS,
                    detail);
        }
    }

    /**
     * A meter for work whose size is not known in advance. Pass it the steps as they are done: it throws once the limit
     * is passed or the client has disconnected.
     */
    public LongConsumer meter(long stepsWithoutKey, Phrase advice) {
        AtomicLong left = new AtomicLong(limit(stepsWithoutKey));
        return steps -> {
            HeavyWork.stopIfAbandoned();
            if (left.addAndGet(-steps) < 0) {
                throw tooMuch(advice);
            }
        };
    }

    private Refusal tooMuch(Phrase advice) {
        return new Refusal(
                ErrorCode.TOO_MUCH_WORK,
                keyed ? Phrase.of("simulation.advice", advice) : Phrase.of("simulation.adviceOrKey", advice));
    }

    private long limit(long stepsWithoutKey) {
        return keyed ? KEY_FACTOR * stepsWithoutKey : stepsWithoutKey;
    }
}
