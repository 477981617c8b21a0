package dev.guerdon.simulation;

import dev.guerdon.access.Caller;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Fault;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/** How much work one request may ask for. A key allows twenty times more. */
public record WorkAllowance(boolean keyed) {
    private static final int KEY_FACTOR = 20;

    public static WorkAllowance of(Caller caller) {
        return new WorkAllowance(caller.role() != null);
    }

    /** Refuses a {@code count} of things that each cost {@code stepsEach}, and says how many would do. */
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
            throw Refusal.of(
                    ErrorCode.TOO_MUCH_WORK,
                    "Ask for less",
                    List.of(new Fault(pointer, Fault.Kind.OUT_OF_BOUNDS, detail)));
        }
    }

    /** For work whose size shows only as it is done. It is told of each step, and also notices a caller who hangs up. */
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
