package dev.guerdon.simulation.loot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.DropChance;
import dev.guerdon.contract.model.LootDifferences;
import dev.guerdon.contract.model.LootOdds;
import dev.guerdon.contract.model.LootSource;
import dev.guerdon.rules.loot.EquipmentRolls;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Rarity;
import dev.guerdon.rules.loot.TableOdds;
import dev.guerdon.rules.values.Amounts;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.WorkAllowance;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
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

    /** Keeps floating-point error from adding a kill when a confidence level is met exactly. */
    private static final double ROUNDING_SLACK = 1e-9;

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
    static Optional<LootDifferences> differencesIfQuick(
            Ruleset main, Ruleset other, Quarry monster, @Nullable WantedDrop wanted) {
        AtomicLong left = new AtomicLong(QUICK_STEPS);
        LongConsumer spend = steps -> {
            if (left.addAndGet(-steps) < 0) {
                throw new NotQuick();
            }
        };
        try {
            return Optional.of(new ExactOdds(main, spend)
                    .averageKill(monster, wanted)
                    .minus(new ExactOdds(other, spend).averageKill(monster, wanted)));
        } catch (NotQuick e) {
            return Optional.empty();
        }
    }

    private static final class NotQuick extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** As in a sample, the contested drops are the wanted ones unless the request names others. */
    private AverageKill averageKill(Quarry quarry, @Nullable WantedDrop wanted) {
        LootRules.Monster monster = quarry.in(rules);
        TableOdds table = new TableOdds(rules, monster, spend);
        Expected kill = expected(monster, table);
        return new AverageKill(
                kill.gold(),
                currenciesInAnswer(kill),
                AnswerNumbers.tidy(kill.all()),
                wanted == null
                        ? AnswerNumbers.tidy(kill.contested())
                        : chanceOf(wanted, table, monster.tier()).getPerKill(),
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
        LootRules.Monster monster = quarry.in(rules);
        TableOdds table = new TableOdds(rules, monster, spend);
        Expected kill = expected(monster, table);
        Map<String, DropChance> items = new TreeMap<>();
        kill.items().forEach((base, units) -> items.put(base, chance(units, table.chanceOf(base))));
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
                .wanted(wanted == null ? null : chanceOf(wanted, table, monster.tier()));
    }

    public Expected expected(String key) {
        LootRules.Monster monster = requireNonNull(rules.monsters().get(key));
        return expected(monster, new TableOdds(rules, monster, spend));
    }

    private Expected expected(LootRules.Monster monster, TableOdds table) {
        SortedMap<String, Double> piecesByPool = new TreeMap<>();
        Map<String, Double> rarities = RarityTables.of(rules, rarity -> 0.0);
        double all = 0;
        double contested = 0;
        for (Map.Entry<String, TableOdds.Units> row : table.units().entrySet()) {
            String base = row.getKey();
            TableOdds.Units units = row.getValue();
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
                (monster.minGold() + monster.maxGold()) / 2.0 + goldOfTables,
                currencies,
                all,
                contested,
                rarities,
                AnswerNumbers.each(table.units(), TableOdds.Units::all),
                rolls(piecesByPool, monster.tier(), EquipmentRolls.Slot.PREFIX),
                rolls(piecesByPool, monster.tier(), EquipmentRolls.Slot.STAT));
    }

    /** Every monster that can give the wanted drop, best chance first. */
    public List<LootSource> sources(WantedDrop wanted) {
        return rules.monsters().entrySet().stream()
                .map(row -> new LootSource(
                        row.getKey(),
                        chanceOf(
                                wanted,
                                new TableOdds(rules, row.getValue(), spend),
                                row.getValue().tier())))
                .filter(source -> source.getOdds().getChance() > 0)
                .sorted(Comparator.<LootSource>comparingDouble(
                                source -> -source.getOdds().getChance())
                        .thenComparingDouble(source -> -source.getOdds().getPerKill()))
                .toList();
    }

    private DropChance chanceOf(WantedDrop wanted, TableOdds table, int tier) {
        Map<String, Double> shares = new HashMap<>();
        double perKill = 0;
        for (Map.Entry<String, TableOdds.Units> row : table.units().entrySet()) {
            double share = wanted.allows(row.getKey()) ? wantedShare(row.getKey(), tier, wanted) : 0;
            shares.put(row.getKey(), share);
            perKill += share * row.getValue().all();
        }
        return chance(perKill, table.chanceOfAny(base -> shares.getOrDefault(base, 0.0)));
    }

    private double wantedShare(String base, int tier, WantedDrop wanted) {
        double share = 0;
        for (Map.Entry<Rarity, Double> rolled : rolled(base, tier, wanted).entrySet()) {
            share += Rarity.of(rules, base, rolled.getKey()).rank() >= wanted.lowestRank(rules) ? rolled.getValue() : 0;
        }
        return share;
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

    private DropChance chance(double perKill, double exactChance) {
        spend.accept(100);
        double chance = AnswerNumbers.tidy(exactChance);
        return new DropChance(AnswerNumbers.tidy(perKill), chance)
                .killsFor50(killsFor(0.5, chance))
                .killsFor90(killsFor(0.9, chance))
                .killsFor99(killsFor(0.99, chance));
    }

    private static @Nullable Long killsFor(double confidence, double chance) {
        double kills = Math.ceil(StrictMath.log1p(-confidence) / StrictMath.log1p(-chance) - ROUNDING_SLACK);
        return chance == 0 || kills > Amounts.MAX ? null : Math.max(1, (long) kills);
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
