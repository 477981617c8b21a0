package dev.guerdon.rules.bounty;

import org.jspecify.annotations.Nullable;

/** A transfer of gold, XP or renown. {@code bounty} is the bounty that caused it, or null if none did. */
public record Payment(
        String cause,
        Purse from,
        Purse to,
        Currency currency,
        long amount,
        @Nullable Bounty bounty) {
    public enum Currency {
        GOLD,
        XP,
        RENOWN
    }

    public record Purse(Kind kind, String owner) {
        public static final Purse TREASURY = new Purse(Kind.TREASURY, "");

        public enum Kind {
            TREASURY,
            ESCROW,
            HERO,
            SOURCE,
            SINK;

            public Purse of(String owner) {
                return new Purse(this, owner);
            }
        }
    }
}
