package dev.guerdon.live.realm;

import org.jspecify.annotations.Nullable;

/** A fingerprint is a request's hash in hexadecimal. It tells a repeat from another request that reuses a key or an id. */
public final class Fingerprints {
    /** That is 64 bits, and they are only ever compared with those of one other request. */
    private static final int COMPACT_DIGITS = 16;

    private Fingerprints() {}

    public static String toStore(Command command, String whole) {
        return command.storesCompactly() ? whole.substring(0, Math.min(whole.length(), COMPACT_DIGITS)) : whole;
    }

    public static boolean match(@Nullable String stored, String whole) {
        return stored != null && whole.startsWith(stored);
    }
}
