package dev.guerdon.loot.rules;

import static java.util.Objects.requireNonNull;

import dev.guerdon.platform.values.Luck;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The drop tables of a valid loot section, ready to draw from. */
public final class DropTables {
    private static final long CERTAIN = Weighted.whole(BigDecimal.valueOf(100));

    private record Line(LootRules.Entry entry, long chance) {}

    /** Has {@code one} if it picks one entry, and lines in {@code each} if not. */
    private record Table(List<Line> each, @Nullable Weighted<LootRules.Entry> one) {}

    private final LootRules rules;
    private final EquipmentRolls equipment;
    private final Map<String, Table> tables = new HashMap<>();

    public DropTables(LootRules rules) {
        this.rules = rules;
        this.equipment = new EquipmentRolls(rules);
        rules.tables().forEach((key, table) -> tables.put(key, compile(table)));
    }

    private static Table compile(LootRules.DropTable table) {
        List<LootRules.Entry> entries = List.copyOf(table.entries().values());
        return table.picksOne()
                ? new Table(
                        List.of(),
                        entries.isEmpty() ? null : new Weighted<>(entries, entry -> requireNonNull(entry.weight())))
                : new Table(
                        entries.stream()
                                .map(entry -> new Line(entry, Weighted.whole(requireNonNull(entry.chancePercent()))))
                                .toList(),
                        null);
    }

    public LootRules rules() {
        return rules;
    }

    public static long gold(LootRules.Monster monster, Luck luck) {
        return luck.between(monster.minGold(), monster.maxGold());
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
        }
        for (Line line : table.each()) {
            if (luck.below(CERTAIN) < line.chance()) {
                give(line.entry(), guaranteed, tier, luck, drops);
            }
        }
    }

    private void give(LootRules.Entry entry, boolean guaranteedAbove, int tier, Luck luck, List<Drop> drops) {
        boolean guaranteed = guaranteedAbove || entry.guaranteed();
        int count = (int) luck.between(entry.min(), entry.most());
        if (entry.table() != null) {
            for (int i = 0; i < count; i++) {
                draw(entry.table(), guaranteed, tier, luck, drops);
            }
        } else if (entry.item() != null && count > 0) {
            String pool = rules.typeOf(entry.item()).pool();
            for (int i = 0; i < (pool == null ? 1 : count); i++) {
                Item item = pool == null ? Item.plain(entry.item()) : equipment.roll(entry.item(), pool, tier, luck);
                drops.add(new Drop(item, pool == null ? count : 1, guaranteed || Rarity.isContested(rules, item)));
            }
        }
    }
}
