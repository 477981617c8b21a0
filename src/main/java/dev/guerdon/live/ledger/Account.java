package dev.guerdon.live.ledger;

import dev.guerdon.rules.values.EnumNames;

/** A place that things move from and to. */
public record Account(Kind kind, String owner) {
    public enum Kind {
        /** A character's counted balances. */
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

        /** The edges of the game have none, so that no command has to write a row that all share. */
        public boolean hasBalance() {
            return hasBalance;
        }

        /** As the database and the API spell it. */
        public String stored() {
            return stored;
        }

        public Account of(String owner) {
            return new Account(this, owner);
        }
    }
}
