package dev.guerdon.rules.loot;

import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.formula.Work;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Weighted;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A monster's tables, or a chest's, with the chances that they have in some circumstances. Every scale that could be
 * needed is calculated at once, so whether a formula fails never depends on luck.
 */
public final class Encounter {
    private final DropTables tables;
    private final Monster monster;
    private final @Nullable Prey prey;
    private final Circumstances circumstances;
    private final Work work = new Work(Work.OF_ONE_PAYMENT);
    private final Map<String, PreparedTable> adjusted = new HashMap<>();
    private final Map<String, Fraction> scalesByText = new HashMap<>();
    private final SortedSet<String> counters = new TreeSet<>();
    private long linesRead;
    private @Nullable Weighted<Integer> band;

    /** {@code prey} is null for a chest. Throws {@link Incalculable} if a scale has no result. */
    Encounter(DropTables tables, Monster monster, @Nullable Prey prey, Circumstances circumstances) {
        this.tables = tables;
        this.monster = monster;
        this.prey = prey;
        this.circumstances = circumstances;
        Fraction boost = circumstances.boost().drop();
        if (monster.table() != null
                && (!boost.isOne() || !tables.rules().variableTables().isEmpty())) {
            adjust(monster.table(), boost, new HashSet<>());
        }
    }

    private void adjust(String key, Fraction boost, Set<String> seen) {
        if (!seen.add(key)) {
            return;
        }
        PreparedTable table = tables.table(key);
        if (!boost.isOne() || tables.rules().variableTables().contains(key)) {
            linesRead += table.lines().size();
            if (!boost.isOne()
                    || table.lines().stream().anyMatch(line -> line.entry().scale() != null)) {
                adjusted.put(key, table.scaled(line -> scaleOf(key, line), boost));
            }
            table(key).lines().stream()
                    .map(PreparedTable.Line::ramp)
                    .filter(Objects::nonNull)
                    .forEach(ramp -> counters.add(ramp.counter()));
        }
        table.nested().forEach(inner -> adjust(inner, Fraction.ONE, seen));
    }

    /** A result below 0 counts as 0. */
    private Fraction scaleOf(String table, PreparedTable.Line line) {
        String scale = line.entry().scale();
        return scale == null
                ? Fraction.ONE
                : scalesByText.computeIfAbsent(scale, text -> {
                    Formula formula = tables.scale(text).at(LootRules.pointerOf(table, line.key()) + "/scale");
                    Fraction[] values = formula.names().stream()
                            .map(name -> valueOf(name, formula))
                            .toArray(Fraction[]::new);
                    Fraction result = formula.calculate(values, tables.lookups(), work);
                    return result.signum() < 0 ? Fraction.ZERO : result;
                });
    }

    private Fraction valueOf(String name, Formula reader) {
        return switch (name) {
            case "level" -> Fraction.of(circumstances.level());
            case "partySize" -> Fraction.of(circumstances.partySize());
            default -> Prey.read(prey, name, reader);
        };
    }

    public LootRules rules() {
        return tables.rules();
    }

    public Monster monster() {
        return monster;
    }

    public Circumstances circumstances() {
        return circumstances;
    }

    public PreparedTable table(String key) {
        PreparedTable own = adjusted.isEmpty() ? null : adjusted.get(key);
        return own != null ? own : tables.table(key);
    }

    /** The rolls of the monster's tier. It is looked up at first use, and two threads may both do that. */
    Weighted<Integer> band() {
        Weighted<Integer> known = band;
        if (known == null) {
            known = tables.equipment().band(monster.tier());
            band = known;
        }
        return known;
    }

    /** The pity counters that a draw may move. */
    public SortedSet<String> counters() {
        return counters;
    }

    public boolean hasScales() {
        return !scalesByText.isEmpty();
    }

    /** The work that its scales and its boost took. */
    public long steps() {
        return work.spent() + 20 * linesRead;
    }

    /** One kill, or one opening. It moves the counts. The gold is before any modifier, since those apply to shares. */
    public Spoils spoils(KillLuck luck, PityCounts counts) {
        return new Draw(this, luck.forDrops(), counts).spoils(DropTables.gold(monster, luck.forGold()));
    }
}
