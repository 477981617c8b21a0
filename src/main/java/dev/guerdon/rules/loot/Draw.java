package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Luck;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One draw of a monster's table, and of the tables that it leads to. */
final class Draw {
    private final Encounter encounter;

    private final Luck luck;
    private final PityCounts counts;
    private final List<Drop> drops = new ArrayList<>();
    private Map<String, Long> currencies = Map.of();
    private long gold;

    Draw(Encounter encounter, Luck luck, PityCounts counts) {
        this.encounter = encounter;

        this.luck = luck;
        this.counts = counts;
    }

    Spoils spoils(long monstersOwnGold) {
        String table = encounter.monster().table();
        if (table != null) {
            from(table, false);
        }
        return new Spoils(monstersOwnGold + gold, currencies, drops);
    }

    private void from(String key, boolean guaranteed) {
        PreparedTable table = encounter.table(key);
        if (table.picksOne()) {
            PreparedTable.Line picked = table.pick(luck);
            if (picked != null) {
                give(picked, guaranteed);
            }
            return;
        }
        List<PreparedTable.Line> lines = table.lines();
        for (int i = 0; i < lines.size(); i++) {
            PreparedTable.Line line = lines.get(i);
            if (line.ramp() != null ? counts.tryFor(line.ramp(), luck) : luck.below(line.outOf()) < line.share()) {
                give(line, guaranteed);
            } else if (line.entry().otherwise() != null) {
                from(line.entry().otherwise(), guaranteed);
            }
        }
    }

    private void give(PreparedTable.Line line, boolean guaranteedAbove) {
        DropTable.Entry entry = line.entry();
        PreparedTable.Prize prize = line.prize();
        boolean guaranteed = guaranteedAbove || entry.guaranteed();
        int count = (int) luck.between(entry.min(), entry.max());
        if (entry.table() != null) {
            for (int i = 0; i < count; i++) {
                from(entry.table(), guaranteed);
            }
        } else if (prize != null && count > 0) {
            for (int i = 0; i < (prize.isEquipment() ? count : 1); i++) {
                drops.add(drop(prize, prize.isEquipment() ? 1 : count, guaranteed));
            }
        } else if (LootRules.GOLD.equals(entry.currency())) {
            gold += count;
        } else if (entry.currency() != null && count > 0) {
            currencies = currencies.isEmpty() ? new TreeMap<>() : currencies;
            currencies.merge(entry.currency(), (long) count, Long::sum);
        }
    }

    private Drop drop(PreparedTable.Prize prize, int quantity, boolean guaranteed) {
        EquipmentRolls.Pool pool = prize.choices();
        if (pool == null) {
            return new Drop(
                    prize.plain(),
                    quantity,
                    prize.rarities().get(0),
                    guaranteed || Rarity.isContested(prize.base(), Rarity.COMMON));
        }
        EquipmentRolls.Rolled prefix = EquipmentRolls.roll(pool.prefixes(), encounter.band(), luck);
        EquipmentRolls.Rolled stat = EquipmentRolls.roll(pool.stats(), encounter.band(), luck);
        Rarity rolled = prefix.rarity().orHigher(stat.rarity());
        return new Drop(
                new Item(prize.key(), null, null, prefix.roll(), stat.roll(), 0),
                quantity,
                prize.rarities().get(rolled.rank()),
                guaranteed || Rarity.isContested(prize.base(), rolled));
    }
}
