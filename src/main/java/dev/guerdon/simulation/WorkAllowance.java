package dev.guerdon.simulation;

import dev.guerdon.access.Caller;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Fault;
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
            throw new Refusal(
                    ErrorCode.TOO_MUCH_WORK,
                    "Even one run of this question is too much work. Make it shorter or smaller"
                            + (keyed ? "." : ", or send a key."));
        }
        if (count > most) {
            String detail = "must number at most " + most + " for this question"
                    + (keyed ? "" : ", or " + (long) (KEY_FACTOR * stepsWithoutKey / stepsEach) + " with a key");
            throw Refusal.of(ErrorCode.TOO_MUCH_WORK, "Ask for less", pointer, Fault.Kind.OUT_OF_BOUNDS, detail);
        }
    }

    /**
     * A meter for work whose size is not known in advance. Pass it the steps as they are done: it throws once the limit
     * is passed or the client has disconnected.
     */
    public LongConsumer meter(long stepsWithoutKey, String advice) {
        AtomicLong left = new AtomicLong(limit(stepsWithoutKey));
        return steps -> {
            HeavyWork.stopIfAbandoned();
            if (left.addAndGet(-steps) < 0) {
                throw new Refusal(ErrorCode.TOO_MUCH_WORK, advice + (keyed ? "." : ", or send a key."));
            }
        };
    }

    private long limit(long stepsWithoutKey) {
        return keyed ? KEY_FACTOR * stepsWithoutKey : stepsWithoutKey;
    }
}
