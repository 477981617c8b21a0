package dev.guerdon.live.ledger;

import dev.guerdon.platform.Entropy;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Generated transaction ids. Each begins with its time, so its entries can be found by the ledger's index on time, and
 * no command pays for a row or an index of its own.
 */
public final class TransactionIds {
    /** Six bytes of time and six of luck, in base64url. It is short because every ledger entry has one. */
    private static final Pattern GENERATED = Pattern.compile("[A-D][A-Za-z0-9_-]{15}");

    private TransactionIds() {}

    public static String generate(Instant now, Entropy entropy) {
        byte[] id = ByteBuffer.allocate(12)
                .putLong(4, entropy.seed())
                .putInt((int) (now.toEpochMilli() >>> 16))
                .putShort((short) now.toEpochMilli())
                .array();
        return Base64.getUrlEncoder().encodeToString(id);
    }

    /** To the millisecond. Empty if the id does not have the form of a generated one. */
    public static Optional<Instant> timeOf(String id) {
        return GENERATED.matcher(id).matches()
                ? Optional.of(Instant.ofEpochMilli(
                        ByteBuffer.wrap(Base64.getUrlDecoder().decode(id)).getLong() >>> 16))
                : Optional.empty();
    }
}
