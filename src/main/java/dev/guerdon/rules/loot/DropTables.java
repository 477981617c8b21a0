package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Luck;
import dev.guerdon.rules.values.Weighted;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The drop tables of a valid loot section. Each is prepared when it is first drawn from, so a draft pays only for those. */
public final class DropTables {
    /** The most drops that one draw of a table may give. */
    public static final int MAX_DROPS = 10_000;

    /** The most of those that may be pieces of equipment. */
    static final int MAX_PIECES = 1000;

    /** What an item's drops have in common. {@code rarities} is by the rank of the built-in rarity that it rolls. */
    private record Prize(
            String key,
            LootRules.Base base,
            boolean isEquipment,
            @Nullable String pool,
            List<Rarity> rarities) {}

    /** {@code share} is a weight, or else the numerator of a chance. */
    private record Line(
            LootRules.Entry entry,
            long share,
            long outOf,
            @Nullable Prize prize) {}

    /**
     * A table that picks one entry by weight has {@code one}. Otherwise every line in {@code each} is rolled
     * separately.
     */
    private record Table(List<Line> each, @Nullable Weighted<Line> one) {}

    private final LootRules rules;
    private final EquipmentRolls equipment;
    private final Map<String, Table> tables = new ConcurrentHashMap<>();
    private final Map<String, Prize> prizes = new ConcurrentHashMap<>();
    private final Map<String, Long> mostDrops = new ConcurrentHashMap<>();
    private volatile @Nullable References references;

    public DropTables(LootRules rules) {
        this.rules = rules;
        this.equipment = new EquipmentRolls(rules);
    }

    public LootRules rules() {
        return rules;
    }

    public EquipmentRolls equipment() {
        return equipment;
    }

    /** Worked out on first use. Two threads may both do that, with the same result. */
    public References references() {
        References known = references;
        if (known == null) {
            known = new References(rules);
            references = known;
        }
        return known;
    }

    /** The monster's own gold. Its table may add more. */
    public static long gold(LootRules.Monster monster, Luck luck) {
        return luck.between(monster.minGold(), monster.maxGold());
    }

    public Spoils spoils(LootRules.Monster monster, KillLuck luck) {
        Draw draw = new Draw(monster, luck.forDrops());
        return new Spoils(gold(monster, luck.forGold()) + draw.gold, draw.currencies, draw.drops);
    }

    /** The most drops that one draw of the table can give. */
    public long mostDrops(String table) {
        return mostDrops.computeIfAbsent(table, key -> DropTableCheck.mostDrops(rules, key));
    }

    public List<Drop> drops(LootRules.Monster monster, Luck luck) {
        return new Draw(monster, luck).drops;
    }

    private Table table(String key) {
        Table known = tables.get(key);
        return known != null ? known : tables.computeIfAbsent(key, this::prepare);
    }

    private Table prepare(String key) {
        LootRules.DropTable table = LootRules.row(rules.tables(), key);
        List<Line> lines = table.entries().values().stream()
                .map(entry -> {
                    Prize prize = entry.item() == null ? null : prizes.computeIfAbsent(entry.item(), this::prize);
                    Chance share = table.picksOne() ? new Chance(entry.wholeWeight(), 1) : entry.ownChance();
                    return new Line(entry, share.numerator(), share.denominator(), prize);
                })
                .toList();
        return table.picksOne() && !lines.isEmpty()
                ? new Table(List.of(), new Weighted<>(lines, Line::share))
                : new Table(lines, null);
    }

    private Prize prize(String key) {
        String pool = rules.typeOf(key).pool();
        List<Rarity> rolled = pool == null ? List.of(Rarity.COMMON) : Rarity.BUILT_IN;
        return new Prize(
                key,
                LootRules.row(rules.items(), key),
                rules.isEquipment(key),
                pool,
                rolled.stream().map(rarity -> Rarity.of(rules, key, rarity)).toList());
    }

    /** One draw of a monster's table. */
    private final class Draw {
        private final List<Drop> drops = new ArrayList<>();
        private final int tier;
        private final Luck luck;
        private Map<String, Long> currencies = Map.of();
        private long gold;

        Draw(LootRules.Monster monster, Luck luck) {
            this.tier = monster.tier();
            this.luck = luck;
            if (monster.table() != null) {
                from(monster.table(), false);
            }
        }

        private void from(String key, boolean guaranteed) {
            Table table = table(key);
            if (table.one() != null) {
                give(table.one().draw(luck), guaranteed);
                return;
            }
            for (int i = 0; i < table.each().size(); i++) {
                Line line = table.each().get(i);
                if (luck.below(line.outOf()) < line.share()) {
                    give(line, guaranteed);
                }
            }
        }

        private void give(Line line, boolean guaranteedAbove) {
            LootRules.Entry entry = line.entry();
            Prize prize = line.prize();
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

        private Drop drop(Prize prize, int quantity, boolean guaranteed) {
            EquipmentRolls.Rolled prefix = equipment.roll(prize.pool(), tier, EquipmentRolls.Slot.PREFIX, luck);
            EquipmentRolls.Rolled stat = equipment.roll(prize.pool(), tier, EquipmentRolls.Slot.STAT, luck);
            Rarity rolled = prefix.rarity().orHigher(stat.rarity());
            return new Drop(
                    new Item(prize.key(), null, null, prefix.roll(), stat.roll(), 0),
                    quantity,
                    prize.rarities().get(rolled.rank()),
                    guaranteed || Rarity.isContested(prize.base(), rolled));
        }
    }
}
