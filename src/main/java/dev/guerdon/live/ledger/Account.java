package dev.guerdon.live.ledger;

import dev.guerdon.contract.model.LedgerAccount;
import dev.guerdon.rules.values.EnumNames;
import java.util.Arrays;

/** A place that assets move from and to, such as a bag or a treasury. */
public record Account(Kind kind, String owner) {
    /**
     * The SQL condition on a kind that its owner is a character. It must match the predicate of the partial indexes
     * exactly, or PostgreSQL will not use them.
     */
    static final String OF_A_CHARACTER = "in ('character', 'bag', 'lootList', 'mail', 'externalBag')";

    public static Account of(LedgerAccount shown) {
        return new Account(
                Arrays.stream(Kind.values())
                        .filter(kind -> kind.stored.equals(shown.getKind()))
                        .findFirst()
                        .orElseThrow(),
                shown.getOwner());
    }

    /** The one account that stands for all of a character's. Any other stands for itself. */
    public Account holder() {
        return kind.isOfACharacter() ? Kind.CHARACTER.of(owner) : this;
    }

    public boolean isMail() {
        return kind == Kind.MAIL;
    }

    public LedgerAccount shown() {
        return new LedgerAccount(kind.stored, owner);
    }

    public enum Kind {
        /** A character's balances: gold, currencies, XP on every track, investment points, materials and shards. */
        CHARACTER(true),
        BAG(true),
        LOOT_LIST(true),
        MAIL(true),
        GROUND(true),
        VOTE(true),
        FORGE(true),
        TREASURY(true),
        ESCROW(true),
        HERO(true),
        EXTERNAL_BAG(false),
        SOURCE(false),
        SINK(false);

        private final boolean hasBalance;
        private final String stored = EnumNames.camelCase(this);

        Kind(boolean hasBalance) {
            this.hasBalance = hasBalance;
        }

        /**
         * False for sources, sinks and bags that the game keeps. Many commands share a source or a sink, so a stored
         * balance would make them all wait for one row.
         */
        public boolean hasBalance() {
            return hasBalance;
        }

        /** Whether the owner is a character. */
        public boolean isOfACharacter() {
            return this == CHARACTER || this == BAG || this == LOOT_LIST || this == MAIL || this == EXTERNAL_BAG;
        }

        /** Whether what is here has not entered the game yet, or has left it. */
        public boolean isOutsideTheGame() {
            return this == SOURCE || this == SINK;
        }

        /** The kind's name in the database and the API. */
        public String stored() {
            return stored;
        }

        public Account of(String owner) {
            return new Account(this, owner);
        }
    }
}
