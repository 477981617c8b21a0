package dev.guerdon.platform;

import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The secure source of live play's seeds and of generated ids. */
@Singleton
public class Entropy {
    private final SecureRandom source = new SecureRandom();

    public long seed() {
        return source.nextLong();
    }

    /** The {@code seed} of a request, or a new one if it has none. */
    public long seedUnless(@Nullable String given) {
        try {
            return given == null ? seed() : Long.parseLong(given);
        } catch (NumberFormatException e) {
            throw Refusal.invalid(
                    "/seed", Fault.Kind.OUT_OF_BOUNDS, "must be from " + Long.MIN_VALUE + " to " + Long.MAX_VALUE);
        }
    }

    /** 96 bits, so that no counter has to be shared. */
    public String id() {
        byte[] bytes = new byte[12];
        source.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
