package dev.guerdon.live.ledger;

import dev.guerdon.rules.values.EnumNames;

/** A place that assets move from and to, such as a bag or a treasury. */
public record Account(Kind kind, String owner) {
    public enum Kind {
        /** A character's balances: gold, currencies, XP, investment points, materials and shards. */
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

        /** The kind's name in the database and the API. */
        public String stored() {
            return stored;
        }

        public Account of(String owner) {
            return new Account(this, owner);
        }
    }
}
