package dev.guerdon.live.ledger;

import dev.guerdon.rules.loot.Item;

/** What moves. Kinds with a single member have an empty key. */
public record Asset(String kind, String key) {
    public static final Asset GOLD = new Asset("gold", "");
    public static final Asset XP = new Asset("xp", "");
    public static final Asset INVESTMENT_POINTS = new Asset("investmentPoints", "");
    public static final String MATERIAL = "material";
    public static final String SHARD = "shard";
    private static final String EQUIPMENT = "equipment";

    public static Asset item(String itemId) {
        return new Asset(itemId.indexOf(Item.ID_MARK) < 0 ? "item" : EQUIPMENT, itemId);
    }

    public boolean isEquipment() {
        return kind.equals(EQUIPMENT);
    }

    @Override
    public String toString() {
        return key.isEmpty() ? kind : kind + " " + key;
    }
}
