package dev.guerdon.simulation.impact;

import dev.guerdon.rules.loot.DropTable;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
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
        DropTable was = before.tables().get(table);
        DropTable is = after.tables().get(table);
        if (was == null || is == null) {
            return Stream.empty();
        }
        Map<String, Double> chancesBefore = new HashMap<>();
        // A spreadsheet may give an entry a new key. It is then compared with the lost entry that gave the same thing.
        Map<List<?>, Double> chancesOfLost = new HashMap<>();
        was.eachChance((row, chance) -> {
            chancesBefore.put(row.getKey(), chance);
            if (!is.entries().containsKey(row.getKey())) {
                chancesOfLost.putIfAbsent(gift(row.getValue()), chance);
            }
        });
        List<DraftWarning> warnings = new ArrayList<>();
        is.eachChance((row, chance) -> {
            double earlier =
                    chancesBefore.getOrDefault(row.getKey(), chancesOfLost.getOrDefault(gift(row.getValue()), chance));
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

    private static List<?> gift(DropTable.Entry entry) {
        return Arrays.asList(entry.item(), entry.currency(), entry.table());
    }

    private static Object prize(Map.Entry<String, DropTable.Entry> row, LootRules rules) {
        DropTable.Entry entry = row.getValue();
        if (entry.item() != null) {
            return LootRules.nameOf(rules.items(), entry.item());
        }
        return entry.currency() != null ? LootRules.nameOf(rules.currencies(), entry.currency()) : row.getKey();
    }

    private static Object oneIn(double chance) {
        return chance < 0.001
                ? new Phrase.Count(Math.round(1 / chance))
                : BigDecimal.valueOf(1 / chance).round(new MathContext(6)).stripTrailingZeros();
    }
}
