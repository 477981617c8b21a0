package dev.guerdon.live.ledger;

/** Something that the ledger counts. A kind with a single member, such as gold, has an empty key. */
public record Asset(String kind, String key) {
    public static final Asset GOLD = new Asset("gold", "");
    public static final Asset XP = new Asset("xp", "");
    public static final Asset INVESTMENT_POINTS = new Asset("investmentPoints", "");

    /** Each piece of equipment is its own asset. The database allows only one unit of it, in only one account. */
    public static final String EQUIPMENT = "equipment";

    public boolean isEquipment() {
        return kind.equals(EQUIPMENT);
    }

    @Override
    public String toString() {
        return key.isEmpty() ? kind : kind + " " + key;
    }
}
