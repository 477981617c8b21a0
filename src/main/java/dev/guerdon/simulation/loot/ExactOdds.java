package dev.guerdon.simulation.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.ChanceByTry;
import dev.guerdon.contract.model.DropChance;
import dev.guerdon.contract.model.LootDifferences;
import dev.guerdon.contract.model.LootOdds;
import dev.guerdon.contract.model.LootSource;
import dev.guerdon.contract.model.TryChance;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.EquipmentRolls;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Monster;
import dev.guerdon.rules.loot.Rarity;
import dev.guerdon.rules.loot.odds.ExpectedDrops;
import dev.guerdon.rules.loot.odds.ExpectedGold;
import dev.guerdon.rules.loot.odds.OutOfWork;
import dev.guerdon.rules.loot.odds.Sought;
import dev.guerdon.rules.loot.odds.TableOdds;
import dev.guerdon.rules.loot.odds.TableTree;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.WorkAllowance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Calculates the exact drop odds of a ruleset's monsters. An instance serves one request, and caches the roll chances
 * that monsters share.
 */
public final class ExactOdds {
    /** About a second of work. */
    private static final long MAX_STEPS = 50_000_000;

    private static final long QUICK_STEPS = MAX_STEPS / 10;

    private static final List<Double> CONFIDENCES = List.of(0.5, 0.9, 0.99);

    private record Piece(@Nullable String pool, int tier, WantedDrop wanted) {}

    private final Ruleset ruleset;
    private final LootRules rules;
    private final LongConsumer spend;
    private final Map<Piece, Map<Rarity, Double>> rolledRarities = new HashMap<>();

    public ExactOdds(Ruleset ruleset, WorkAllowance allowance) {
        this(ruleset, meter(ruleset, allowance));
    }

    /** Counts the steps of working out odds, and throws once they are too many. */
    public static LongConsumer meter(Ruleset ruleset, WorkAllowance allowance) {
        return allowance.meter(MAX_STEPS, Phrase.of("simulation.tablesTooLarge", ruleset.describe()));
    }

    private ExactOdds(Ruleset ruleset, LongConsumer spend) {
        this.ruleset = ruleset;
        this.rules = ruleset.loot();
        this.spend = spend;
    }

    /**
     * The exact differences, to show beside sampled ones. They are left out for tables so large that calculating them
     * would hold up the sample.
     */
    static Optional<LootDifferences> differencesIfQuick(Hunt main, Hunt other, @Nullable WantedDrop wanted) {
        LongConsumer spend = OutOfWork.after(QUICK_STEPS);
        try {
            return Optional.of(new ExactOdds(main.ruleset, spend)
                    .averageKill(main.encounter, wanted)
                    .minus(new ExactOdds(other.ruleset, spend).averageKill(other.encounter, wanted)));
        } catch (OutOfWork | Incalculable e) {
            return Optional.empty();
        }
    }

    /** The odds of one encounter, with what its tables give on average. */
    private record Solved(Encounter encounter, TableOdds odds, ExpectedDrops drops) {}

    private Solved solve(Encounter encounter) {
        TableOdds odds = new TableOdds(TableTree.of(encounter, spend));
        return new Solved(encounter, odds, odds.expected());
    }

    /** As in a sample, the contested drops are the wanted ones unless the request names others. */
    private AverageKill averageKill(Encounter encounter, @Nullable WantedDrop wanted) {
        Solved table = solve(encounter);
        Expected kill = expected(table);
        return new AverageKill(
                kill.gold(),
                currenciesInAnswer(kill),
                AnswerNumbers.tidy(kill.all()),
                wanted == null ? AnswerNumbers.tidy(kill.contested()) : AnswerNumbers.tidy(wantedUnits(wanted, table)),
                tidied(kill.rarities()),
                tidied(kill.items()));
    }

    /** The units that an average kill gives. */
    public record Expected(
            double gold,
            Map<String, Double> currencies,
            double all,
            double contested,
            Map<String, Double> rarities,
            Map<String, Double> items,
            Rolls prefixes,
            Rolls stats) {}

    public record Rolls(SortedMap<String, Double> byKey, SortedMap<Integer, Double> byRoll) {}

    private @Nullable Map<String, Double> currenciesInAnswer(Expected kill) {
        return rules.hasOwnCurrencies() ? tidied(kill.currencies()) : null;
    }

    LootOdds of(Quarry quarry, @Nullable WantedDrop wanted) {
        Solved table = solve(quarry.in(ruleset));
        Expected kill = expected(table);
        Map<String, DropChance> items = new TreeMap<>();
        kill.items().forEach((base, units) -> items.put(base, chance(units, table.odds(), Sought.item(base))));
        return new LootOdds(
                        ruleset.ref(),
                        ruleset.draft(),
                        quarry.monsterInAnswer(),
                        kill.gold(),
                        AnswerNumbers.tidy(kill.all()),
                        AnswerNumbers.share(kill.contested(), kill.all()),
                        tidied(kill.rarities()),
                        items,
                        tidied(kill.prefixes().byKey()),
                        tidied(kill.stats().byKey()),
                        tidied(kill.prefixes().byRoll()),
                        tidied(kill.stats().byRoll()))
                .table(quarry.tableInAnswer())
                .currencies(currenciesInAnswer(kill))
                .wanted(wanted == null ? null : chanceOf(wanted, table));
    }

    /** For a killer of level 1 who is alone. */
    public Expected expected(String key) {
        return expected(solve(Quarry.monster(key).in(ruleset)));
    }

    private Expected expected(Solved solved) {
        Monster monster = solved.encounter().monster();
        ExpectedDrops table = solved.drops();
        SortedMap<String, Double> piecesByPool = new TreeMap<>();
        Map<String, Double> rarities = RarityTables.of(rules, rarity -> 0.0);
        double all = 0;
        double contested = 0;
        for (Map.Entry<String, ExpectedDrops.Units> row : table.units().entrySet()) {
            String base = row.getKey();
            ExpectedDrops.Units units = row.getValue();
            spend.accept(20);
            Optional.ofNullable(rules.typeOf(base).pool())
                    .ifPresent(pool -> piecesByPool.merge(pool, units.all(), Double::sum));
            all += units.all();
            for (Map.Entry<Rarity, Double> rolled :
                    rolled(base, monster.tier(), WantedDrop.ANYTHING).entrySet()) {
                rarities.merge(
                        Rarity.of(rules, base, rolled.getKey()).key(), units.all() * rolled.getValue(), Double::sum);
                contested += rolled.getValue()
                        * (Rarity.isContested(rules, base, rolled.getKey()) ? units.all() : units.guaranteed());
            }
        }
        Map<String, Double> currencies = new TreeMap<>(table.currencies());
        double goldOfTables = AnswerNumbers.tidy(requireNonNullElse(currencies.remove(LootRules.GOLD), 0.0));
        return new Expected(
                ExpectedGold.of(solved.encounter(), goldOfTables),
                currencies,
                all,
                contested,
                rarities,
                AnswerNumbers.each(table.units(), ExpectedDrops.Units::all),
                rolls(piecesByPool, monster.tier(), EquipmentRolls.Slot.PREFIX),
                rolls(piecesByPool, monster.tier(), EquipmentRolls.Slot.STAT));
    }

    /** Every monster that can give the wanted drop, best chance first. */
    public List<LootSource> sources(WantedDrop wanted, Circumstances circumstances) {
        return rules.monsters().keySet().stream()
                .map(key -> new LootSource(
                        key, chanceOf(wanted, solve(ruleset.dropTables().ofMonster(key, circumstances)))))
                .filter(source -> source.getOdds().getChance() > 0)
                .sorted(Comparator.<LootSource>comparingDouble(
                                source -> -source.getOdds().getChance())
                        .thenComparingDouble(source -> -source.getOdds().getPerKill()))
                .toList();
    }

    private DropChance chanceOf(WantedDrop wanted, Solved table) {
        return chance(wantedUnits(wanted, table), table.odds(), sought(wanted, table.encounter()));
    }

    private double wantedUnits(WantedDrop wanted, Solved table) {
        double perKill = 0;
        for (Map.Entry<String, ExpectedDrops.Units> row : table.drops().units().entrySet()) {
            perKill += wantedShare(row.getKey(), table.encounter().monster().tier(), wanted)
                    * row.getValue().all();
        }
        return perKill;
    }

    private Sought sought(WantedDrop wanted, Encounter encounter) {
        Map<String, Double> shares = new HashMap<>();
        return Sought.items(base -> shares.computeIfAbsent(
                base, first -> wantedShare(base, encounter.monster().tier(), wanted)));
    }

    /** From fresh counters, up to the first try that is certain. */
    ChanceByTry byTry(Quarry quarry, WantedDrop wanted, int tries) {
        Encounter encounter = quarry.in(ruleset);
        TableTree tree = TableTree.of(encounter, spend);
        Sought sought = sought(wanted, encounter);
        DoubleSupplier withPity = new TableOdds(tree).chancesByTry(sought);
        double without = new TableOdds(tree.withoutPity()).chancesByTry(sought).getAsDouble();
        List<TryChance> rows = new ArrayList<>();
        double chance = 0;
        double byNow = 0;
        double byNowWithout = 0;
        while (rows.size() < tries && chance < 1) {
            chance = withPity.getAsDouble();
            byNow += (1 - byNow) * chance;
            byNowWithout += (1 - byNowWithout) * without;
            rows.add(new TryChance(
                    rows.size() + 1,
                    AnswerNumbers.tidy(chance),
                    AnswerNumbers.tidy(byNow),
                    AnswerNumbers.tidy(without),
                    AnswerNumbers.tidy(byNowWithout)));
        }
        return new ChanceByTry(ruleset.ref(), ruleset.draft(), rows);
    }

    /** It is exactly 1 if every roll is wanted, however the chances round, since a worst case hangs on that. */
    private double wantedShare(String base, int tier, WantedDrop wanted) {
        if (!wanted.allows(base)) {
            return 0;
        }
        Map<Rarity, Double> matching = rolled(base, tier, wanted);
        boolean isCertain = matching.equals(rolled(base, tier, WantedDrop.ANYTHING));
        double share = 0;
        for (Map.Entry<Rarity, Double> rolled : matching.entrySet()) {
            boolean isRareEnough = Rarity.of(rules, base, rolled.getKey()).rank() >= wanted.lowestRank(rules);
            share += isRareEnough ? rolled.getValue() : 0;
            isCertain &= isRareEnough;
        }
        return isCertain ? 1 : share;
    }

    /** The chance that a unit rolls the wanted prefix and stat, by the rarity that its rolls give it. */
    private Map<Rarity, Double> rolled(String base, int tier, WantedDrop wanted) {
        return rolledRarities.computeIfAbsent(new Piece(rules.typeOf(base).pool(), tier, wanted), piece -> {
            Map<Rarity, Double> stats = rolled(piece, EquipmentRolls.Slot.STAT, wanted.stat());
            Map<Rarity, Double> both = new TreeMap<>();
            rolled(piece, EquipmentRolls.Slot.PREFIX, wanted.prefix())
                    .forEach((prefix, prefixChance) -> stats.forEach((stat, statChance) ->
                            both.merge(prefix.orHigher(stat), prefixChance * statChance, Double::sum)));
            return both;
        });
    }

    private Map<Rarity, Double> rolled(Piece piece, EquipmentRolls.Slot slot, WantedDrop.@Nullable Roll wanted) {
        Map<Rarity, Double> chances = new TreeMap<>();
        ruleset.dropTables().equipment().eachOutcome(piece.pool(), piece.tier(), slot, (rolled, chance) -> {
            spend.accept(5);
            if (WantedDrop.allows(wanted, rolled.roll())) {
                chances.merge(rolled.rarity(), chance, Double::sum);
            }
        });
        return chances;
    }

    private Rolls rolls(SortedMap<String, Double> piecesByPool, int tier, EquipmentRolls.Slot slot) {
        Rolls rolls = new Rolls(new TreeMap<>(), new TreeMap<>());
        piecesByPool.forEach((pool, pieces) -> ruleset.dropTables()
                .equipment()
                .eachOutcome(pool, tier, slot, (rolled, chance) -> {
                    spend.accept(5);
                    Item.Roll roll = rolled.roll();
                    if (roll != null) {
                        rolls.byKey().merge(roll.key(), pieces * chance, Double::sum);
                        rolls.byRoll().merge(roll.roll(), pieces * chance, Double::sum);
                    }
                }));
        return rolls;
    }

    private static Map<String, Double> tidied(Map<?, Double> table) {
        return AnswerNumbers.each(table, AnswerNumbers::tidy);
    }

    private DropChance chance(double perKill, TableOdds odds, Sought sought) {
        spend.accept(100);
        TableOdds.Outlook outlook = odds.outlook(sought, CONFIDENCES);
        IntFunction<@Nullable Long> kills =
                index -> index < outlook.killsFor().size() ? outlook.killsFor().get(index) : null;
        return new DropChance(AnswerNumbers.tidy(perKill), AnswerNumbers.tidy(outlook.chance()))
                .killsFor50(kills.apply(0))
                .killsFor90(kills.apply(1))
                .killsFor99(kills.apply(2))
                .mostKills(outlook.mostKills());
    }

    public static LootOdds compared(LootOdds main, LootOdds other) {
        return main.comparison(other.differences(perKill(main).minus(perKill(other))));
    }

    private static AverageKill perKill(LootOdds odds) {
        return new AverageKill(
                odds.getGold(),
                odds.getCurrencies(),
                odds.getAllItems(),
                odds.getWanted() == null ? null : odds.getWanted().getPerKill(),
                odds.getRarities(),
                AnswerNumbers.each(odds.getItems(), DropChance::getPerKill));
    }
}
