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

    /** A prefix or a stat. What it gives at each roll is made once, since a simulation asks millions of times. */
    static final class Choice {
        private final String key;
        private final LootRules.Attribute attribute;
        private final Slot slot;
        private final @Nullable Rolled[] byRoll;

        private Choice(String key, LootRules.Attribute attribute, Slot slot, int topRoll) {
            this.key = key;
            this.attribute = attribute;
            this.slot = slot;
            byRoll = new Rolled[topRoll + 1];
        }

        /** Two threads may both make it, with the same result. */
        Rolled at(int drawn) {
            Rolled known = byRoll[drawn];
            if (known == null) {
                int roll = attribute.ignoresRoll() ? 1 : drawn;
                known = new Rolled(new Item.Roll(key, roll), Rarity.ofRoll(attribute, slot, roll));
                byRoll[drawn] = known;
            }
            return known;
        }
    }

    record Pool(Weighted<Choice> prefixes, Weighted<Choice> stats) {}

    private final LootRules rules;
    private final Map<String, Pool> pools = new ConcurrentHashMap<>();
    private final Map<Integer, Weighted<Integer>> bands = new ConcurrentHashMap<>();

    EquipmentRolls(LootRules rules) {
        this.rules = rules;
    }

    private Pool preparePool(String key) {
        LootRules.Pool pool = LootRules.row(rules.pools(), key);
        return new Pool(weighted(Slot.PREFIX, pool.prefixes()), weighted(Slot.STAT, pool.stats()));
    }

    private Weighted<Integer> prepareBand(int tierNumber) {
        LootRules.Tier tier = tierNumber == Monster.NO_TIER
                ? new LootRules.Tier(1, rules.topRoll())
                : LootRules.row(rules.tiers(), Integer.toString(tierNumber));
        return new Weighted<>(
                IntStream.rangeClosed(tier.lowestRoll(), tier.highestRoll())
                        .boxed()
                        .toList(),
                roll -> Weighted.whole(BigDecimal.valueOf(rules.rollWeights().get(roll - tier.lowestRoll()))));
    }

    private Weighted<Choice> weighted(Slot slot, SortedMap<String, BigDecimal> weights) {
        return new Weighted<>(
                weights.keySet().stream()
                        .map(key -> new Choice(key, LootRules.row(slot.table(rules), key), slot, rules.topRoll()))
                        .toList(),
                choice -> Weighted.whole(LootRules.row(weights, choice.key)));
    }

    /** With nothing to choose from, the slot stays empty and no random number is drawn. */
    static Rolled roll(Weighted<Choice> choices, Weighted<Integer> band, Luck luck) {
        // Draw the roll even if the attribute ignores it, so that two rulesets compared on one seed use the same random
        // numbers for the same things.
        return choices.isEmpty() ? Rolled.NOTHING : choices.draw(luck).at(band.draw(luck));
    }

    /** Everything that {@link #roll} can give, with its chance. */
    public void eachOutcome(@Nullable String pool, int tier, Slot slot, ObjDoubleConsumer<Rolled> outcome) {
        Weighted<Choice> choices = pool == null
                ? null
                : slot == Slot.PREFIX ? pool(pool).prefixes() : pool(pool).stats();
        if (choices == null || choices.isEmpty()) {
            outcome.accept(Rolled.NOTHING, 1);
        } else {
            choices.eachChance((choice, chance) ->
                    band(tier).eachChance((roll, rollChance) -> outcome.accept(choice.at(roll), chance * rollChance)));
        }
    }

    Pool pool(String key) {
        return pools.computeIfAbsent(key, this::preparePool);
    }

    Weighted<Integer> band(int tier) {
        Weighted<Integer> known = bands.get(tier);
        return known != null ? known : bands.computeIfAbsent(tier, this::prepareBand);
    }
}
