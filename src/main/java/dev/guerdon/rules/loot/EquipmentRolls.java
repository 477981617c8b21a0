package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Luck;
import dev.guerdon.rules.values.Weighted;
import java.math.BigDecimal;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rolls the prefix and the stat of dropped equipment. The monster's tier sets the lowest and the highest roll. */
public final class EquipmentRolls {
    public enum Slot {
        PREFIX,
        STAT;

        Map<String, LootRules.Attribute> table(LootRules rules) {
            return this == PREFIX ? rules.prefixes() : rules.stats();
        }
    }

    /** The roll of one slot, or null if the slot is empty, and the rarity that this roll alone gives. */
    public record Rolled(Item.@Nullable Roll roll, Rarity rarity) {
        static final Rolled NOTHING = new Rolled(null, Rarity.COMMON);
    }

    private record Choice(String key, LootRules.Attribute attribute, Slot slot) {
        Rolled at(int drawn) {
            int roll = attribute.ignoresRoll() ? 1 : drawn;
            return new Rolled(new Item.Roll(key, roll), Rarity.ofRoll(attribute, slot, roll));
        }
    }

    private record Pool(Weighted<Choice> prefixes, Weighted<Choice> stats) {}

    private final LootRules rules;
    private final Map<String, Pool> pools = new ConcurrentHashMap<>();
    private final Map<Integer, Weighted<Integer>> bands = new ConcurrentHashMap<>();

    EquipmentRolls(LootRules rules) {
        this.rules = rules;
    }

    private Pool preparePool(String key) {
        LootRules.Pool pool = LootRules.row(rules.pools(), key);
        return new Pool(weighted(rules, Slot.PREFIX, pool.prefixes()), weighted(rules, Slot.STAT, pool.stats()));
    }

    private Weighted<Integer> prepareBand(int tierNumber) {
        LootRules.Tier tier = tierNumber == LootRules.Monster.NO_TIER
                ? new LootRules.Tier(1, rules.topRoll())
                : LootRules.row(rules.tiers(), Integer.toString(tierNumber));
        return new Weighted<>(
                IntStream.rangeClosed(tier.lowestRoll(), tier.highestRoll())
                        .boxed()
                        .toList(),
                roll -> Weighted.whole(BigDecimal.valueOf(rules.rollWeights().get(roll - tier.lowestRoll()))));
    }

    private static Weighted<Choice> weighted(LootRules rules, Slot slot, SortedMap<String, BigDecimal> weights) {
        return new Weighted<>(
                weights.keySet().stream()
                        .map(key -> new Choice(key, LootRules.row(slot.table(rules), key), slot))
                        .toList(),
                choice -> Weighted.whole(LootRules.row(weights, choice.key())));
    }

    /** With no pool, or an empty one, the slot stays empty and no random number is drawn. */
    Rolled roll(@Nullable String pool, int tier, Slot slot, Luck luck) {
        Weighted<Choice> choices = choices(pool, slot);
        // Draw the roll even if the attribute ignores it, so that two rulesets compared on one seed use the same random
        // numbers for the same things.
        return choices == null
                ? Rolled.NOTHING
                : choices.draw(luck).at(band(tier).draw(luck));
    }

    /** Everything that {@link #roll} can give, with its chance. */
    public void eachOutcome(@Nullable String pool, int tier, Slot slot, ObjDoubleConsumer<Rolled> outcome) {
        Weighted<Choice> choices = choices(pool, slot);
        if (choices == null) {
            outcome.accept(Rolled.NOTHING, 1);
        } else {
            choices.eachChance((choice, chance) ->
                    band(tier).eachChance((roll, rollChance) -> outcome.accept(choice.at(roll), chance * rollChance)));
        }
    }

    private @Nullable Weighted<Choice> choices(@Nullable String poolKey, Slot slot) {
        if (poolKey == null) {
            return null;
        }
        Pool known = pools.get(poolKey);
        Pool pool = known != null ? known : pools.computeIfAbsent(poolKey, this::preparePool);
        Weighted<Choice> choices = slot == Slot.PREFIX ? pool.prefixes() : pool.stats();
        return choices.isEmpty() ? null : choices;
    }

    private Weighted<Integer> band(int tier) {
        Weighted<Integer> known = bands.get(tier);
        return known != null ? known : bands.computeIfAbsent(tier, this::prepareBand);
    }
}
