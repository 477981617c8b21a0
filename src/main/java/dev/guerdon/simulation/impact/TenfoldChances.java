package dev.guerdon.simulation.impact;

import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Fault;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Warns of a drop entry whose chance moves tenfold, which is what a digit too many or too few does. */
final class TenfoldChances {
    /** Just under ten, so that floating-point error cannot hide an exact tenfold. */
    private static final double FACTOR = 10 - 1e-9;

    private TenfoldChances() {}

    static Stream<DraftWarning> in(String table, LootRules before, LootRules after) {
        LootRules.DropTable was = before.tables().get(table);
        LootRules.DropTable is = after.tables().get(table);
        if (was == null || is == null) {
            return Stream.empty();
        }
        Map<String, Double> chancesBefore = new HashMap<>();
        was.eachChance((row, chance) -> chancesBefore.put(row.getKey(), chance));
        List<DraftWarning> warnings = new ArrayList<>();
        is.eachChance((row, chance) -> {
            double earlier = chancesBefore.getOrDefault(row.getKey(), chance);
            if (Math.max(chance / earlier, earlier / chance) >= FACTOR) {
                warnings.add(new DraftWarning(
                        DraftWarning.Kind.CHANCE_MOVES_TENFOLD,
                        Fault.child(Fault.child("/loot/tables", table) + "/entries", row.getKey()),
                        List.of(
                                prize(row, after),
                                LootRules.nameOf(after.monsters(), table),
                                oneIn(earlier),
                                oneIn(chance))));
            }
        });
        return warnings.stream();
    }

    private static Object prize(Map.Entry<String, LootRules.Entry> row, LootRules rules) {
        LootRules.Entry entry = row.getValue();
        if (entry.item() != null) {
            return LootRules.nameOf(rules.items(), entry.item());
        }
        return entry.currency() != null ? LootRules.nameOf(rules.currencies(), entry.currency()) : row.getKey();
    }

    private static BigDecimal oneIn(double chance) {
        return BigDecimal.valueOf(1 / chance).round(new MathContext(6)).stripTrailingZeros();
    }
}
