package dev.guerdon.simulation.published;

import static java.util.Objects.requireNonNull;

import dev.guerdon.contract.model.PublishedOdds;
import dev.guerdon.contract.model.PublishedOutcome;
import dev.guerdon.platform.words.AcceptedLanguages;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Rarity;
import dev.guerdon.rules.loot.odds.ExpectedDrops;
import dev.guerdon.rules.loot.odds.Sought;
import dev.guerdon.rules.loot.odds.TableOdds;
import dev.guerdon.rules.loot.odds.TableTree;
import dev.guerdon.ruleset.Ruleset;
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

/** What players may know of one table: its outcomes' chances, and its guarantees in words. */
final class OddsSheet {
    private static final MathContext DIGITS = new MathContext(5);

    private final LootRules rules;
    private final AcceptedLanguages reader;
    private final TableTree tree;
    private final TableOdds withPity;
    private final TableOdds withoutPity;

    private OddsSheet(Ruleset ruleset, TableTree tree, AcceptedLanguages reader) {
        this.rules = ruleset.loot();
        this.reader = reader;
        this.tree = tree;
        this.withPity = new TableOdds(tree);
        this.withoutPity = new TableOdds(tree.withoutPity());
    }

    static PublishedOdds of(Ruleset ruleset, String table, int level, AcceptedLanguages reader, LongConsumer spend) {
        Encounter encounter = ruleset.dropTables().ofTable(table, Circumstances.aloneAt(level));
        OddsSheet sheet = new OddsSheet(ruleset, TableTree.of(encounter, spend), reader);
        ExpectedDrops drops = sheet.withPity.expected();
        List<String> guarantees = new Guarantees(ruleset.dropTables(), encounter, reader, spend).of(sheet.tree);
        return new PublishedOdds(
                ruleset.ref(),
                table,
                sheet.outcomes(drops),
                sheet.rarities(drops.units().keySet()),
                guarantees);
    }

    private List<PublishedOutcome> outcomes(ExpectedDrops drops) {
        return Stream.concat(
                        drops.units().keySet().stream()
                                .map(item -> outcome("item", item, rules.items(), Sought.item(item))),
                        drops.currencies().keySet().stream()
                                .map(currency ->
                                        outcome("currency", currency, rules.currencies(), Sought.currency(currency))))
                .sorted(Comparator.comparing(PublishedOutcome::getLongRunChance))
                .toList();
    }

    /** Highest first, and none if no item has a rarity of its own. */
    private List<PublishedOutcome> rarities(Set<String> items) {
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

    private PublishedOutcome outcome(
            String kind, String key, Map<String, ? extends LootRules.Named> table, Sought sought) {
        TableOdds.Outlook outlook = withPity.outlook(sought, List.of());
        return new PublishedOutcome(
                        kind,
                        key,
                        requireNonNull(table.get(key)).name().of(reader),
                        shown(withoutPity.outlook(sought, List.of()).chance()),
                        shown(outlook.chance()))
                .mostDraws(outlook.mostKills());
    }

    private static double shown(double chance) {
        return BigDecimal.valueOf(AnswerNumbers.tidy(chance)).round(DIGITS).doubleValue();
    }
}
