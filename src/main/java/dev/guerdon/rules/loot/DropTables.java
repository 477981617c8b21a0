package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.values.Luck;
import dev.guerdon.rules.values.Weighted;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The drop tables of a valid loot section, ready to draw from. */
public final class DropTables {
    /** The most drops that one draw of a table may give. */
    public static final int MAX_DROPS = 1000;

    /** An entry, with what it needs from other tables already looked up. */
    private record Line(
            LootRules.Entry entry,
            long share,
            LootRules.@Nullable Base base,
            @Nullable String pool) {}

    /**
     * A table that picks one entry by weight has {@code one}. Otherwise every line in {@code each} is rolled
     * separately.
     */
    private record Table(List<Line> each, @Nullable Weighted<Line> one) {}

    private final LootRules rules;
    private final EquipmentRolls equipment;
    private final Map<String, Table> tables = new HashMap<>();

    public DropTables(LootRules rules) {
        this.rules = rules;
        this.equipment = new EquipmentRolls(rules);
        rules.tables().forEach((key, table) -> tables.put(key, compile(rules, table)));
    }

    private static Table compile(LootRules rules, LootRules.DropTable table) {
        List<Line> lines = table.entries().values().stream()
                .map(entry -> entry.item() == null
                        ? new Line(entry, table.share(entry), null, null)
                        : new Line(
                                entry,
                                table.share(entry),
                                LootRules.row(rules.items(), entry.item()),
                                rules.typeOf(entry.item()).pool()))
                .toList();
        return table.picksOne() && !lines.isEmpty()
                ? new Table(List.of(), new Weighted<>(lines, Line::share))
                : new Table(lines, null);
    }

    public LootRules rules() {
        return rules;
    }

    public EquipmentRolls equipment() {
        return equipment;
    }

    public static long gold(LootRules.Monster monster, Luck luck) {
        return luck.between(monster.minGold(), monster.maxGold());
    }

    public static double meanGold(LootRules.Monster monster) {
        return (monster.minGold() + monster.maxGold()) / 2.0;
    }

    public List<Drop> drops(LootRules.Monster monster, Luck luck) {
        List<Drop> drops = new ArrayList<>();
        if (monster.table() != null) {
            draw(monster.table(), false, monster.tier(), luck, drops);
        }
        return drops;
    }

    private void draw(String key, boolean guaranteed, int tier, Luck luck, List<Drop> drops) {
        Table table = LootRules.row(tables, key);
        if (table.one() != null) {
            give(table.one().draw(luck), guaranteed, tier, luck, drops);
            return;
        }
        for (int i = 0; i < table.each().size(); i++) {
            Line line = table.each().get(i);
            if (luck.below(Weighted.CERTAIN) < line.share()) {
                give(line, guaranteed, tier, luck, drops);
            }
        }
    }

    private void give(Line line, boolean guaranteedAbove, int tier, Luck luck, List<Drop> drops) {
        LootRules.Entry entry = line.entry();
        boolean guaranteed = guaranteedAbove || entry.guaranteed();
        int count = (int) luck.between(entry.min(), entry.most());
        if (entry.table() != null) {
            for (int i = 0; i < count; i++) {
                draw(entry.table(), guaranteed, tier, luck, drops);
            }
        } else if (entry.item() != null && count > 0) {
            for (int i = 0; i < (line.pool() == null ? 1 : count); i++) {
                drops.add(drop(line, line.pool() == null ? count : 1, guaranteed, tier, luck));
            }
        }
    }

    private Drop drop(Line line, int quantity, boolean guaranteed, int tier, Luck luck) {
        EquipmentRolls.Rolled prefix = equipment.roll(line.pool(), tier, EquipmentRolls.Slot.PREFIX, luck);
        EquipmentRolls.Rolled stat = equipment.roll(line.pool(), tier, EquipmentRolls.Slot.STAT, luck);
        Rarity rolled = prefix.rarity().orHigher(stat.rarity());
        LootRules.Base base = requireNonNull(line.base());
        return new Drop(
                new Item(requireNonNull(line.entry().item()), null, null, prefix.roll(), stat.roll(), 0),
                quantity,
                Rarity.of(base, rolled),
                guaranteed || Rarity.isContested(base, rolled));
    }
}
