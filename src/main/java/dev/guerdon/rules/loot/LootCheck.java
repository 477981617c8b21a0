package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks the constraints on a loot section that its schema cannot express. It must also cope with values that are
 * outside the schema's bounds.
 */
public final class LootCheck {
    private final LootRules rules;
    private final FaultCollector faults = new FaultCollector();

    private LootCheck(LootRules rules) {
        this.rules = rules;
    }

    public static List<Fault> faults(LootRules rules) {
        return faults(rules, RowKeys.all(rules));
    }

    /** The same faults, for rules that were {@code valid} until these rows, and any of the small tables, were edited. */
    public static List<Fault> faults(LootRules rules, DropTables valid, RowKeys edited) {
        return faults(rules, edited.toCheck(valid, rules));
    }

    private static List<Fault> faults(LootRules rules, RowKeys rows) {
        LootCheck check = new LootCheck(rules);
        check.rarities();
        check.qualities();
        check.attributes();
        check.types();
        ItemRowCheck.run(rules, rows.items(), check.faults);
        check.enchanting();
        check.monsters(rows.monsters());
        OfferCheck.run(rules, check.faults);
        check.faults.add("", DropTableCheck.faults(rules, rows.tables()));
        return check.faults.all();
    }

    private void rarities() {
        FaultCollector.eachRow(
                "/rarities",
                rules.rarities(),
                (at, rarity) -> faults.require(
                        rarity.rank() != null, at + "/rank", Fault.Kind.MISSING, Phrase.of("rules.rankRequired")));
    }

    private void qualities() {
        Set<Integer> ranks = new HashSet<>();
        for (String key : rules.qualitiesByRank()) {
            LootRules.Quality quality = LootRules.row(rules.qualities(), key);
            String at = Fault.child("/qualities", key);
            faults.require(
                    ranks.isEmpty() || quality.forge() != null,
                    at + "/forge",
                    Fault.Kind.MISSING,
                    Phrase.of("rules.forgeCostRequired"));
            faults.require(ranks.add(quality.rank()), at + "/rank", Fault.Kind.DUPLICATE, Phrase.of("rules.rankTaken"));
            forgeCost(at, quality.forge());
        }
        FaultCollector.eachRow("/properties", rules.properties(), (at, property) -> forgeCost(at, property.forge()));
    }

    private void forgeCost(String at, LootRules.@Nullable ForgeCost cost) {
        if (cost != null) {
            faults.requireKnownKeys(at + "/forge/materials", KeyKind.MATERIAL, cost.materials(), rules.materials());
            faults.requireKnownKeys(at + "/forge/currencies", KeyKind.CURRENCY, cost.currencies(), rules.currencies());
        }
    }

    private void attributes() {
        FaultCollector.eachRow(
                "/prefixes",
                rules.prefixes(),
                (at, prefix) -> faults.forbid(
                        prefix.ignoresRoll() && (prefix.step() != null || prefix.threshold() != null),
                        at + "/damage",
                        Phrase.of("rules.damageIgnoresRoll", Phrase.label("step"), Phrase.label("threshold"))));
        FaultCollector.eachRow("/stats", rules.stats(), (at, stat) -> {
            faults.add(at + "/damage", LootValueCheck.prefixFieldOfStat(stat.damage() != null));
            faults.add(at + "/strong", LootValueCheck.prefixFieldOfStat(stat.strong()));
        });
        rules.stats()
                .keySet()
                .forEach(key -> faults.require(
                        !rules.prefixes().containsKey(key),
                        Fault.child("/stats", key),
                        Fault.Kind.DUPLICATE,
                        Phrase.of("rules.alsoPrefix")));
        FaultCollector.eachRow("/pools", rules.pools(), (at, pool) -> {
            faults.requireKnownKeys(at + "/prefixes", KeyKind.PREFIX, pool.prefixes(), rules.prefixes());
            faults.requireKnownKeys(at + "/stats", KeyKind.STAT, pool.stats(), rules.stats());
            FaultCollector.eachRow(at + "/prefixes", pool.prefixes(), faults::requireDrawable);
            FaultCollector.eachRow(at + "/stats", pool.stats(), faults::requireDrawable);
        });
    }

    private void types() {
        FaultCollector.eachRow("/types", rules.types(), (at, type) -> {
            faults.requireKnown(at + "/pool", KeyKind.POOL, type.pool(), rules.pools());

            faults.forbid(type.mined() && type.pool() != null, at + "/mined", Phrase.of("rules.notForEquipment"));
            faults.forbid(
                    type.qualityAdds() == null && !type.forgeable().isEmpty(),
                    at + "/forgedProperties",
                    Phrase.of("rules.needsField", Phrase.label("qualityAdds")));
            for (int i = 0; i < type.forgeable().size(); i++) {
                faults.requireKnown(
                        at + "/forgedProperties/" + i,
                        KeyKind.PROPERTY,
                        type.forgeable().get(i),
                        rules.properties());
            }
        });
    }

    /**
     * An enchanting step must cost at least the shards that it adds to dismantling, or the two together would make a
     * profit.
     */
    private void enchanting() {
        List<Integer> yields = rules.shardsByRoll();
        List<Integer> costs = rules.enchantCostByRoll();
        faults.require(
                yields.isEmpty() || yields.size() == rules.topRoll(),
                "/shardsByRoll",
                Fault.Kind.OUT_OF_BOUNDS,
                Phrase.of("rules.oneForEachRoll", rules.topRoll()));
        faults.require(
                costs.isEmpty() || costs.size() == rules.topRoll() - 1,
                "/enchantCostByRoll",
                Fault.Kind.OUT_OF_BOUNDS,
                Phrase.of("rules.oneForEachRollButTop", rules.topRoll()));
        for (int step = 0; step < Math.min(costs.size(), yields.size() - 1); step++) {
            long gained = (long) yields.get(step + 1) - yields.get(step);
            String at = "/enchantCostByRoll/" + step;
            faults.require(
                    costs.get(step) >= gained,
                    at,
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("rules.enchantingProfits", gained));
        }
        faults.add("/enchantCostByRoll", LootValueCheck.enchantCosts(costs));
    }

    private void monsters(Set<String> keys) {
        rules.tiers().forEach((key, tier) -> {
            String at = Fault.child("/tiers", key);
            faults.add(at, LootValueCheck.tierKey(key));
            faults.require(
                    tier.lowestRoll() <= tier.highestRoll() && tier.highestRoll() <= rules.topRoll(),
                    at + "/highestRoll",
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("rules.highestRoll", rules.topRoll(), Phrase.label("lowestRoll")));
        });
        FaultCollector.eachRow("/monsters", rules.monsters(), keys, (at, monster) -> {
            String tier = monster.tier() == Monster.NO_TIER ? null : Integer.toString(monster.tier());
            faults.requireKnown(at + "/tier", KeyKind.TIER, tier, rules.tiers());
            faults.requireKnown(at + "/table", KeyKind.TABLE, monster.table(), rules.tables());
            faults.require(
                    monster.minGold() <= monster.maxGold(),
                    at + "/maxGold",
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("rules.atLeastField", Phrase.label("minGold")));
        });
    }
}
