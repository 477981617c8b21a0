package dev.guerdon.rules.loot;

import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.formula.Lookups;
import dev.guerdon.rules.formula.Work;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Luck;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The drop tables of a valid loot section. Each is prepared when it is first drawn from, so a draft pays only for those. */
public final class DropTables {
    /** The most drops that one draw of a table may give. */
    public static final int MAX_DROPS = 10_000;

    /** The most of those that may be pieces of equipment. */
    static final int MAX_PIECES = 1000;

    private final LootRules rules;
    private final EquipmentRolls equipment;
    private final Lookups lookups;
    private final Map<String, Formula> scales = new ConcurrentHashMap<>();
    private final Map<String, PreparedTable> tables = new ConcurrentHashMap<>();
    private final Map<String, PreparedTable.Prize> prizes = new ConcurrentHashMap<>();
    private final Map<String, Long> mostDrops = new ConcurrentHashMap<>();
    private volatile @Nullable References references;

    public DropTables(LootRules rules, Lookups lookups) {
        this.lookups = lookups;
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
    public static long gold(Monster monster, Luck luck) {
        return luck.between(monster.minGold(), monster.maxGold());
    }

    /** The monster must exist. Throws {@link Incalculable} if a scale has no result. */
    public Encounter ofMonster(String key, Circumstances circumstances) {
        Monster monster = LootRules.row(rules.monsters(), key);
        return new Encounter(this, monster, new Prey(key, monster), circumstances);
    }

    /** As {@link #ofMonster}, for a chest or a reward. */
    public Encounter ofTable(String key, Circumstances circumstances) {
        return new Encounter(this, Monster.ofTable(key), null, circumstances);
    }

    /** The most drops that one draw of the table can give. */
    public long mostDrops(String table) {
        return mostDrops.computeIfAbsent(table, key -> DropTableCheck.mostDrops(rules, key));
    }

    /** The same tables, whose scales read these lookups. */
    public DropTables with(Lookups newLookups) {
        return newLookups.equals(lookups) ? this : new DropTables(rules, newLookups);
    }

    public Lookups lookups() {
        return lookups;
    }

    /** Entries often share one scale, which is then read once. Its place is left for them to give. */
    Formula scale(String text) {
        return scales.computeIfAbsent(
                text,
                first -> Formula.read("", text, new Work(Work.OF_PUBLISHING))
                        .orThrow(faults -> new IllegalStateException(faults.toString())));
    }

    PreparedTable table(String key) {
        PreparedTable known = tables.get(key);
        return known != null ? known : tables.computeIfAbsent(key, this::prepare);
    }

    private PreparedTable prepare(String key) {
        return PreparedTable.of(
                key, LootRules.row(rules.tables(), key), item -> prizes.computeIfAbsent(item, this::prize));
    }

    private PreparedTable.Prize prize(String key) {
        String pool = rules.typeOf(key).pool();
        List<Rarity> rolled = pool == null ? List.of(Rarity.COMMON) : Rarity.BUILT_IN;
        return new PreparedTable.Prize(
                key,
                LootRules.row(rules.items(), key),
                rules.isEquipment(key),
                pool,
                rolled.stream().map(rarity -> Rarity.of(rules, key, rarity)).toList(),
                Item.plain(key),
                pool == null ? null : equipment.pool(pool));
    }
}
