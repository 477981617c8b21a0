package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Fault;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a loot section must satisfy beyond its schema. It may be given values that are out of the schema's bounds. */
public final class LootCheck {
    private final LootRules rules;
    private final FaultCollector findings = new FaultCollector();

    private LootCheck(LootRules rules) {
        this.rules = rules;
    }

    public static List<Fault> faults(LootRules rules) {
        LootCheck check = new LootCheck(rules);
        check.qualities();
        check.attributes();
        check.catalogue();
        check.enchanting();
        check.monsters();
        DropTableCheck.run(rules, check.findings);
        return check.findings.all();
    }

    private void qualities() {
        Set<Integer> ranks = new HashSet<>();
        for (String key : rules.qualitiesByRank()) {
            LootRules.Quality quality = LootRules.row(rules.qualities(), key);
            String at = Fault.child("/qualities", key);
            findings.require(
                    ranks.isEmpty() || quality.forge() != null,
                    at + "/forge",
                    Fault.Kind.MISSING,
                    "is required for every quality but the lowest");
            findings.require(
                    ranks.add(quality.rank()),
                    at + "/rank",
                    Fault.Kind.DUPLICATE,
                    "is also the rank of another quality");
            forgeCost(at, quality.forge());
        }
        FaultCollector.eachRow("/properties", rules.properties(), (at, property) -> forgeCost(at, property.forge()));
    }

    private void forgeCost(String at, LootRules.@Nullable ForgeCost cost) {
        if (cost != null) {
            findings.requireKnownKeys(at + "/forge/materials", "material", cost.materials(), rules.materials());
        }
    }

    private void attributes() {
        FaultCollector.eachRow(
                "/prefixes",
                rules.prefixes(),
                (at, prefix) -> findings.forbid(
                        prefix.ignoresRoll() && (prefix.step() != null || prefix.threshold() != null),
                        at + "/damage",
                        "ignores the roll, so it cannot go with step or threshold"));
        FaultCollector.eachRow("/stats", rules.stats(), (at, stat) -> {
            findings.forbid(stat.damage() != null, at + "/damage", "is only for prefixes");
            findings.forbid(stat.strong(), at + "/strong", "is only for prefixes");
        });
        rules.stats()
                .keySet()
                .forEach(key -> findings.require(
                        !rules.prefixes().containsKey(key),
                        Fault.child("/stats", key),
                        Fault.Kind.DUPLICATE,
                        "is also a prefix, and each needs a shard of its own"));
        FaultCollector.eachRow("/pools", rules.pools(), (at, pool) -> {
            findings.requireKnownKeys(at + "/prefixes", "prefix", pool.prefixes(), rules.prefixes());
            findings.requireKnownKeys(at + "/stats", "stat", pool.stats(), rules.stats());
            FaultCollector.eachRow(at + "/prefixes", pool.prefixes(), findings::requireDrawable);
            FaultCollector.eachRow(at + "/stats", pool.stats(), findings::requireDrawable);
        });
    }

    private void catalogue() {
        FaultCollector.eachRow("/types", rules.types(), (at, type) -> {
            findings.requireKnown(at + "/pool", "pool", type.pool(), rules.pools());
            findings.forbid(
                    type.qualityAdds() != null && !type.isEquipment(),
                    at + "/qualityAdds",
                    "is only for a type with a pool");
            findings.forbid(type.mined() && type.isEquipment(), at + "/mined", "is not for equipment");
            findings.forbid(
                    type.qualityAdds() == null && !type.forgeable().isEmpty(),
                    at + "/forgedProperties",
                    "is only for a type with qualityAdds");
            for (int i = 0; i < type.forgeable().size(); i++) {
                findings.requireKnown(
                        at + "/forgedProperties/" + i,
                        "property",
                        type.forgeable().get(i),
                        rules.properties());
            }
        });
        rules.items().forEach((key, item) -> {
            String at = Fault.child("/items", key);
            findings.require(
                    key.indexOf(Item.ID_MARK) < 0,
                    at,
                    Fault.Kind.BAD_FORMAT,
                    "must not have " + Item.ID_MARK + " in its key, which marks the id of a piece");
            findings.requireKnown(at + "/type", "type", item.type(), rules.types());
            findings.requireKnownKeys(at + "/salvage", "material", item.salvage(), rules.materials());
        });
    }

    /** A step never costs less than it adds to what dismantling gives back, so no loop of the two makes a profit. */
    private void enchanting() {
        List<Integer> yields = rules.shardsByRoll();
        List<Integer> costs = rules.enchantCostByRoll();
        findings.require(
                yields.size() == rules.topRoll(),
                "/shardsByRoll",
                Fault.Kind.OUT_OF_BOUNDS,
                "must have one entry for each of the " + rules.topRoll() + " rolls");
        findings.require(
                costs.size() == rules.topRoll() - 1,
                "/enchantCostByRoll",
                Fault.Kind.OUT_OF_BOUNDS,
                "must have one entry for each roll but the top one, which is " + rules.topRoll());
        for (int step = 0; step < Math.min(costs.size(), yields.size() - 1); step++) {
            long gained = (long) yields.get(step + 1) - yields.get(step);
            String at = "/enchantCostByRoll/" + step;
            findings.require(
                    costs.get(step) >= gained,
                    at,
                    Fault.Kind.OUT_OF_BOUNDS,
                    "must be at least " + gained + ", or enchanting and then dismantling makes a profit");
            findings.require(
                    step == 0 || costs.get(step) >= costs.get(step - 1),
                    at,
                    Fault.Kind.OUT_OF_BOUNDS,
                    "must not be less than the cost before it");
        }
    }

    private void monsters() {
        rules.tiers().forEach((key, tier) -> {
            String at = Fault.child("/tiers", key);
            findings.require(
                    key.matches("[1-9][0-9]{0,3}"),
                    at,
                    Fault.Kind.BAD_FORMAT,
                    "must have the tier's number as its key");
            findings.require(
                    tier.lowestRoll() <= tier.highestRoll() && tier.highestRoll() <= rules.topRoll(),
                    at + "/highestRoll",
                    Fault.Kind.OUT_OF_BOUNDS,
                    "must be from lowestRoll to the top roll, which is " + rules.topRoll());
        });
        FaultCollector.eachRow("/monsters", rules.monsters(), (at, monster) -> {
            findings.requireKnown(at + "/tier", "tier", Integer.toString(monster.tier()), rules.tiers());
            findings.requireKnown(at + "/table", "table", monster.table(), rules.tables());
            findings.require(
                    monster.minGold() <= monster.maxGold(),
                    at + "/maxGold",
                    Fault.Kind.OUT_OF_BOUNDS,
                    "must be at least minGold");
        });
    }
}
