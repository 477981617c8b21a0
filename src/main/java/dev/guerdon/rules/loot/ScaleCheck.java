package dev.guerdon.rules.loot;

import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.formula.Work;
import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Checks the scales of a valid loot section against the lookups, and against whatever draws their tables. */
public final class ScaleCheck {
    /** One more than a monster can have, so a table that reads this many is sure to show a fault. */
    private static final int MAX_VALUES_FOLLOWED = 104;

    /** The checks that need a scale's text alone. Each text is read once, and all of them on one budget. */
    static final class OfText {
        private final Work work = new Work(Work.OF_PUBLISHING);
        private final Map<String, Checked<Formula>> read = new HashMap<>();

        private Checked<Formula> read(String text) {
            return read.computeIfAbsent(text, first -> Formula.read("", text, work));
        }

        List<Fault> faults(String text) {
            return read(text) instanceof Checked.Accepted<Formula> accepted
                    ? accepted.value().unknownNames(Circumstances.NAMES)
                    : read(text).faults();
        }
    }

    private final DropTables tables;
    private final LootRules rules;
    private final OfText texts = new OfText();
    private final List<Fault> faults = new ArrayList<>();

    /** By table, each of a monster's numbers that it or a table below it reads, with the first formula that does. */
    private final Map<String, Map<String, Formula>> valuesRead = new HashMap<>();

    private boolean readsMonsters;

    public ScaleCheck(DropTables tables) {
        this.tables = tables;
        this.rules = tables.rules();
        rules.variableTables().forEach(this::ownScales);
    }

    private void ownScales(String table) {
        LootRules.row(rules.tables(), table).entries().forEach((key, entry) -> {
            if (entry.scale() != null && faults.size() < Fault.MAX_LISTED) {
                String at = LootRules.pointerOf(table, key) + "/scale";
                if (texts.read(entry.scale()) instanceof Checked.Accepted<Formula> accepted) {
                    faults.addAll(Fault.under(at, accepted.value().unknownLookups(tables.lookups())));
                    readsMonsters |= !accepted.value().monsterValues().isEmpty();
                } else {
                    faults.addAll(Fault.under(at, texts.faults(entry.scale())));
                }
            }
        });
    }

    /** Pointers start at the whole ruleset. */
    public List<Fault> faults() {
        List<Fault> all = new ArrayList<>(faults);
        if (readsMonsters && faults.isEmpty()) {
            MonsterValueCheck monsters = new MonsterValueCheck(rules);
            rules.monsters().forEach((key, monster) -> {
                if (monster.table() != null) {
                    valuesRead(monster.table()).values().forEach(formula -> monsters.require(formula, Set.of(key)));
                }
            });
            all.addAll(monsters.faults());
            rules.offers()
                    .forEach((key, offer) -> all.addAll(withoutMonster(
                            Fault.child("/loot/offers", key) + "/reward/table",
                            offer.reward().table())));
            rules.tables()
                    .forEach((key, table) -> all.addAll(withoutMonster(
                            Fault.child("/loot/tables", key) + "/published", table.published() ? key : null)));
        }
        return all;
    }

    /** For a table that is drawn with no monster, as a reward is. */
    public List<Fault> withoutMonster(String pointer, @Nullable String table) {
        return table == null || !readsMonsters || !faults.isEmpty()
                ? List.of()
                : valuesRead(table).values().stream()
                        .limit(1)
                        .map(formula -> new Fault(
                                pointer,
                                Fault.Kind.NOT_ALLOWED,
                                Phrase.of("formulas.openedWithoutMonster", formula.text())))
                        .toList();
    }

    private Map<String, Formula> valuesRead(String table) {
        Map<String, Formula> known = valuesRead.get(table);
        if (known != null) {
            return known;
        }
        Map<String, Formula> values = new TreeMap<>();
        BiConsumer<String, Formula> note = (name, formula) -> {
            if (values.size() < MAX_VALUES_FOLLOWED) {
                values.putIfAbsent(name, formula);
            }
        };
        LootRules.row(rules.tables(), table).entries().forEach((key, entry) -> {
            if (entry.scale() != null && texts.read(entry.scale()) instanceof Checked.Accepted<Formula> accepted) {
                Formula formula = accepted.value().at(LootRules.pointerOf(table, key) + "/scale");
                formula.monsterValues().forEach(value -> note.accept(value.name(), formula));
            }
            entry.tables().forEach(inner -> valuesRead(inner).forEach(note));
        });
        valuesRead.put(table, values);
        return values;
    }
}
