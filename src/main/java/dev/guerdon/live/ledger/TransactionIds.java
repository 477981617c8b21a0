package dev.guerdon.live.ledger;

import dev.guerdon.platform.Entropy;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Generated transaction ids. Each begins with its time, so its entries can be found by the ledger's index on time, and
 * no command pays for a row or an index of its own.
 */
public final class TransactionIds {
    private static final Pattern GENERATED = Pattern.compile("(0[0-9a-f]{11})[0-9a-f]{16}");

    private TransactionIds() {}

    public static String generate(Instant now, Entropy entropy) {
        return HexFormat.of().toHexDigits(now.toEpochMilli(), 12)
                + HexFormat.of().toHexDigits(entropy.seed());
    }

    /** To the millisecond. Empty if the id does not have the form of a generated one. */
    public static Optional<Instant> timeOf(String id) {
        Matcher parts = GENERATED.matcher(id);
        return parts.matches()
                ? Optional.of(Instant.ofEpochMilli(HexFormat.fromHexDigitsToLong(parts.group(1))))
                : Optional.empty();
    }
}
