package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.Set;

/** Checks the rows of the table of items. */
final class ItemRowCheck {
    private final LootRules rules;
    private final FaultCollector faults;

    private ItemRowCheck(LootRules rules, FaultCollector faults) {
        this.rules = rules;
        this.faults = faults;
    }

    static void run(LootRules rules, Set<String> keys, FaultCollector faults) {
        keys.stream().filter(key -> rules.items().containsKey(key)).forEach(new ItemRowCheck(rules, faults)::item);
    }

    private void item(String key) {
        LootRules.Base item = LootRules.row(rules.items(), key);
        String at = Fault.child("/items", key);
        faults.add(at, LootValueCheck.itemKey(key));
        faults.requireKnown(at + "/type", KeyKind.TYPE, item.type(), rules.types());
        faults.requireKnown(at + "/rarity", KeyKind.RARITY, item.rarity(), rules.rarities());
        faults.requireKnownKeys(at + "/salvage", KeyKind.MATERIAL, item.salvage(), rules.materials());
        if (rules.isEquipment(key)) {
            LootRules.ItemType type = rules.typeOf(item);
            faults.forbid(item.stack() > 1, at + "/stack", Phrase.of("rules.equipmentStacks"));
            faults.forbid(Boolean.FALSE.equals(item.equipment()), at + "/equipment", Phrase.of("rules.typeHasPool"));
            faults.forbid(type.mined() && type.pool() == null, at + "/equipment", Phrase.of("rules.typeIsMined"));
        }
        if (item.data() != null) {
            faults.add(at + "/data", LootValueCheck.itemData(item.data()));
        }
        for (int i = 0; i < item.aliases().size(); i++) {
            alias(
                    at + "/aliases/" + i,
                    key,
                    item.aliases().get(i),
                    item.aliases().subList(0, i));
        }
    }

    private void alias(String at, String key, String alias, List<String> earlier) {
        String owner = rules.items().containsKey(alias) ? alias : rules.currentKey(alias);
        faults.add(at, LootValueCheck.itemKey(alias));
        faults.require(
                owner.equals(key) && !alias.equals(key) && !earlier.contains(alias),
                at,
                Fault.Kind.DUPLICATE,
                Phrase.of("rules.aliasTaken", owner));
    }
}
