package dev.guerdon.rules.loot;

import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Phrase;
import org.jspecify.annotations.Nullable;

/** A monster with its key, as formulas read it. */
public record Prey(String key, Monster monster) {
    public boolean has(String name) {
        return monster.number(name) != null;
    }

    /** {@code name} begins with {@code monster.}. Throws {@link Incalculable} if there is no such number to read. */
    public static Fraction read(@Nullable Prey prey, String name, Formula reader) {
        Fraction value = prey == null ? null : prey.monster.number(name);
        if (value == null) {
            String own = name.substring(Formula.OF_MONSTER.length());
            throw reader.failure(
                    prey == null
                            ? Phrase.of("formulas.needsMonster", own)
                            : Phrase.of("formulas.monsterLacks", own, prey.key));
        }
        return value;
    }
}
