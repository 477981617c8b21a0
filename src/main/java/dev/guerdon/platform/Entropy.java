package dev.guerdon.platform;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The secure source of live play's seeds and of generated ids. */
@Singleton
public class Entropy {
    private final SecureRandom source = new SecureRandom();

    public long seed() {
        return source.nextLong();
    }

    /** 96 bits, so that no counter has to be shared. */
    public String id() {
        byte[] bytes = new byte[12];
        source.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
