package dev.guerdon.rules.loot;

import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks that monsters have the numbers which formulas read. Pointers start at the whole ruleset. */
public final class MonsterValueCheck {
    private final LootRules rules;

    /** By pointer, or by pointer and name, so that each is reported once. */
    private final Map<String, Fault> faults = new LinkedHashMap<>();

    /** The numbers that every monster has been checked for. */
    private final Set<String> checkedForAll = new HashSet<>();

    private @Nullable SortedSet<String> namesOfAny;

    public MonsterValueCheck(LootRules rules) {
        this.rules = rules;
    }

    /** A number that no monster has is taken for a typing mistake in the formula. Otherwise the monster is at fault. */
    public void require(Formula formula, Set<String> monsters) {
        for (Formula.Mention value : formula.monsterValues()) {
            String name = Formula.OF_MONSTER + value.name();
            if (!rules.monsters().isEmpty() && !namesOfAny().contains(name)) {
                add(
                        formula.place() + " " + name,
                        new Fault(
                                formula.place(),
                                Fault.Kind.UNKNOWN_VALUE,
                                Phrase.of(
                                        "formulas.noMonsterHas",
                                        value.name(),
                                        value.column(),
                                        new Phrase.Nearest(name, namesOfAny()),
                                        rules.monsters().firstKey())));
            } else if (monsters.size() < rules.monsters().size() || checkedForAll.add(name)) {
                monsters.stream()
                        .filter(key -> LootRules.row(rules.monsters(), key).number(name) == null)
                        .forEach(key -> lacks(key, value.name(), formula));
            }
        }
    }

    private void lacks(String monster, String value, Formula reader) {
        String row = Fault.child("/loot/monsters", monster);
        String at = value.equals("tier") ? row + "/tier" : Fault.child(row + "/values", value);
        add(at, new Fault(at, Fault.Kind.MISSING, Phrase.of("formulas.valueIsRead", reader.text())));
    }

    private void add(String identity, Fault fault) {
        if (faults.size() < Fault.MAX_LISTED) {
            faults.putIfAbsent(identity, fault);
        }
    }

    private SortedSet<String> namesOfAny() {
        if (namesOfAny == null) {
            namesOfAny = rules.monsters().values().stream()
                    .flatMap(Monster::numberNames)
                    .collect(Collectors.toCollection(TreeSet::new));
        }
        return namesOfAny;
    }

    public List<Fault> faults() {
        return List.copyOf(faults.values());
    }
}
