package dev.guerdon.live.ledger;

import org.jspecify.annotations.Nullable;

/** Something that the ledger counts. A kind with a single member, such as gold, has an empty key. */
public record Asset(String kind, String key) {
    public static final Asset GOLD = new Asset("gold", "");
    public static final Asset XP = new Asset("xp", "");
    public static final Asset INVESTMENT_POINTS = new Asset("investmentPoints", "");

    /** Each piece of equipment is its own asset. The database allows only one unit of it, in only one account. */
    public static final String EQUIPMENT = "equipment";

    /** The kind of a game's own currencies. */
    public static final String CURRENCY = "currency";

    /** The kind of the XP on a progression track. */
    public static final String TRACK = "track";

    public static Asset track(String key) {
        return key.equals(XP.kind) ? XP : new Asset(TRACK, key);
    }

    /** Null if it is not XP. */
    public @Nullable String trackKey() {
        return equals(XP) ? XP.kind : kind.equals(TRACK) ? key : null;
    }

    public static Asset currency(String key) {
        return key.equals(GOLD.kind) ? GOLD : new Asset(CURRENCY, key);
    }

    /** Null for a kind with a single member, as in an answer. */
    public @Nullable String shownKey() {
        return key.isEmpty() ? null : key;
    }

    public boolean isEquipment() {
        return kind.equals(EQUIPMENT);
    }

    @Override
    public String toString() {
        return key.isEmpty() ? kind : kind + " " + key;
    }
}
