package dev.guerdon.platform;

import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Secure random numbers, for the seeds of live play and for generated ids. */
@Singleton
public class Entropy {
    private final SecureRandom source = new SecureRandom();

    public long seed() {
        return source.nextLong();
    }

    /** Parses the seed that a request gives, or draws a new seed if it gives none. */
    public long seedUnless(@Nullable String given) {
        try {
            return given == null ? seed() : Long.parseLong(given);
        } catch (NumberFormatException e) {
            throw Refusal.invalid(
                    "/seed", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("fields.between", Long.MIN_VALUE, Long.MAX_VALUE));
        }
    }

    /** A random id of 96 bits. That makes a collision so unlikely that instances need no shared counter. */
    public String id() {
        byte[] bytes = new byte[12];
        source.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
