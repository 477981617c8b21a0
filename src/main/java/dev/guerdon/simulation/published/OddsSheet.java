package dev.guerdon.simulation.published;

import static java.util.Objects.requireNonNull;

import dev.guerdon.contract.model.PublishedOutcome;
import dev.guerdon.platform.words.AcceptedLanguages;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Rarity;
import dev.guerdon.rules.loot.Words;
import dev.guerdon.rules.loot.odds.ExpectedDrops;
import dev.guerdon.rules.loot.odds.Sought;
import dev.guerdon.rules.loot.odds.TableOdds;
import dev.guerdon.rules.loot.odds.TableTree;
import dev.guerdon.simulation.AnswerNumbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The chances of one table's outcomes, as players may know them, in no language yet. */
final class OddsSheet {
    private static final MathContext DIGITS = new MathContext(5);

    record Outcome(
            String kind,
            String key,
            Words name,
            double baseChance,
            double longRunChance,
            @Nullable Long mostDraws) {
        PublishedOutcome shownTo(AcceptedLanguages reader) {
            return new PublishedOutcome(kind, key, name.of(reader), baseChance, longRunChance).mostDraws(mostDraws);
        }
    }

    record Figures(List<Outcome> outcomes, List<Outcome> rarities) {}

    private final LootRules rules;
    private final TableOdds withPity;
    private final TableOdds withoutPity;

    private OddsSheet(LootRules rules, TableTree tree) {
        this.rules = rules;
        this.withPity = new TableOdds(tree);
        this.withoutPity = new TableOdds(tree.withoutPity());
    }

    static Figures of(Encounter encounter, LongConsumer spend) {
        OddsSheet sheet = new OddsSheet(encounter.rules(), TableTree.of(encounter, spend));
        ExpectedDrops drops = sheet.withPity.expected();
        return new Figures(sheet.outcomes(drops), sheet.rarities(drops.units().keySet()));
    }

    private List<Outcome> outcomes(ExpectedDrops drops) {
        return Stream.concat(
                        drops.units().keySet().stream()
                                .map(item -> outcome("item", item, rules.items(), Sought.item(item))),
                        drops.currencies().keySet().stream()
                                .map(currency ->
                                        outcome("currency", currency, rules.currencies(), Sought.currency(currency))))
                .sorted(Comparator.comparing(Outcome::longRunChance))
                .toList();
    }

    /** Highest first, and none if no item has a rarity of its own. */
    private List<Outcome> rarities(Set<String> items) {
        if (items.stream()
                .allMatch(item -> requireNonNull(rules.items().get(item)).rarity() == null)) {
            return List.of();
        }
        Function<String, Rarity> rarityOf = item -> Rarity.of(rules, item, Rarity.COMMON);
        return items.stream()
                .map(rarityOf)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .map(rarity -> outcome(
                        "rarity",
                        rarity.key(),
                        rules.rarities(),
                        Sought.items(item -> rarityOf.apply(item).equals(rarity) ? 1 : 0)))
                .toList();
    }

    private Outcome outcome(String kind, String key, Map<String, ? extends LootRules.Named> table, Sought sought) {
        TableOdds.Outlook outlook = withPity.outlook(sought, List.of());
        return new Outcome(
                kind,
                key,
                requireNonNull(table.get(key)).name(),
                shown(withoutPity.outlook(sought, List.of()).chance()),
                shown(outlook.chance()),
                outlook.mostKills());
    }

    private static double shown(double chance) {
        return BigDecimal.valueOf(AnswerNumbers.tidy(chance)).round(DIGITS).doubleValue();
    }
}
