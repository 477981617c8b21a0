package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Fraction;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code values} are the game's own numbers, by the names that formulas read them under. */
public record Monster(
        Words name,
        int tier,
        long minGold,
        long maxGold,
        @Nullable String table,
        Map<String, Fraction> values) implements LootRules.Named {
    /** The tier of a monster that has none. Its equipment may have any roll. */
    public static final int NO_TIER = 0;

    /** Stands for a chest or a box: one draw of a table, and no gold of its own. */
    static Monster ofTable(String table) {
        return new Monster(new Words(List.of("en"), List.of(table), null), NO_TIER, 0, 0, table, Map.of());
    }

    /** What a formula reads under a name such as {@code monster.level}, or null if it has no such number. */
    @Nullable
    Fraction number(String fullName) {
        Fraction own = values.get(fullName);
        return own != null
                ? own
                : switch (fullName) {
                    case "monster.tier" -> tier == NO_TIER ? null : Fraction.of(tier);
                    case "monster.minGold" -> Fraction.of(minGold);
                    case "monster.maxGold" -> Fraction.of(maxGold);
                    default -> null;
                };
    }

    Stream<String> numberNames() {
        return Stream.concat(values.keySet().stream(), Stream.of("monster.tier", "monster.minGold", "monster.maxGold"))
                .filter(fullName -> number(fullName) != null);
    }
}
