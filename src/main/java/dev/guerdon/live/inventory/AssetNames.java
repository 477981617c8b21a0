package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Phrase;

/** Names what a character holds, in a refusal. */
public final class AssetNames {
    private AssetNames() {}

    public static Phrase of(Command command, Asset asset) {
        if (asset.equals(Asset.GOLD)) {
            return Phrase.of("items.gold");
        } else if (asset.equals(Asset.XP)) {
            return Phrase.of("items.xp");
        } else if (asset.equals(Asset.INVESTMENT_POINTS)) {
            return Phrase.of("items.investmentPoints");
        }
        if (asset.kind().equals(Asset.TRACK)) {
            return Phrase.of("items.trackXp", command.ruleset().progression().nameOf(asset.key()));
        }
        if (asset.kind().equals(Asset.CURRENCY)) {
            return Phrase.of(
                    "items.currency",
                    command.ruleset().rules().loot() == null
                            ? asset.key()
                            : LootRules.nameOf(command.ruleset().loot().currencies(), asset.key()));
        }
        if (asset.isEquipment() || asset.kind().equals(Bundle.ITEM)) {
            return Phrase.of("items.item", asset.key());
        }
        boolean isShard = asset.kind().equals(Bundle.SHARD);
        Object name = nameOf(command, asset.key(), isShard);
        return isShard ? Phrase.of("items.shard", name) : Phrase.of("items.material", name);
    }

    /** A balance outlives its row, and even the whole loot section. A shard has the name of its prefix or stat. */
    private static Object nameOf(Command command, String key, boolean isShard) {
        if (command.ruleset().rules().loot() == null) {
            return key;
        }
        LootRules rules = command.ruleset().loot();
        if (!isShard) {
            return LootRules.nameOf(rules.materials(), key);
        }
        return LootRules.nameOf(rules.prefixes().containsKey(key) ? rules.prefixes() : rules.stats(), key);
    }
}
