package dev.guerdon.platform.work;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.ImageMode;

/** How large a ruleset this instance's heap can take in, check and keep. Sizes are counts of JSON values. */
public final class HeapRoom {
    /** A reference takes eight bytes in the native executable, and four on the JVM. */
    private static final boolean WIDE_REFERENCES = ImageMode.current().isNativeImage();

    /** At the worst moment of a publish: the body, its parsed tree, the compiled rules and the answer. */
    public static final long BYTES_PER_VALUE = WIDE_REFERENCES ? 460 : 400;

    /** What any request body may hold, so no heap is said to be too small for it. */
    private static final int VALUES_ALWAYS_ALLOWED = 250_000;

    /** A body is in memory several times over while it is received. */
    private static final int BYTES_PER_BODY_BYTE = 16;

    private static final long MIB = 1024 * 1024;
    private static final long FOR_THE_REST = 64 * MIB;

    private HeapRoom() {}

    public static int maxValues() {
        long fitting = (heap() - FOR_THE_REST) / BYTES_PER_VALUE;
        return (int) Math.max(VALUES_ALWAYS_ALLOWED, Math.min(fitting, Integer.MAX_VALUE / 8));
    }

    /** How much may stay compiled in memory, and still leave room to publish the largest ruleset. */
    public static long maxKeptValues() {
        return (WIDE_REFERENCES ? 1L : 2L) * maxValues();
    }

    public static long maxBodyBytes() {
        return heap() / BYTES_PER_BODY_BYTE;
    }

    public static Refusal tooManyValues(long values) {
        return needs(FOR_THE_REST + values * BYTES_PER_VALUE);
    }

    public static Refusal tooManyBytes(long bytes) {
        return needs(bytes * BYTES_PER_BODY_BYTE);
    }

    /** Adds a tenth, because a collector keeps some of the heap that it is given for itself. */
    private static Refusal needs(long bytes) {
        return new Refusal(
                ErrorCode.HEAP_TOO_SMALL, Phrase.of("problems.heapTooSmall", bytes * 11 / 10 / MIB + 1, heap() / MIB));
    }

    private static long heap() {
        return Runtime.getRuntime().maxMemory();
    }
}
