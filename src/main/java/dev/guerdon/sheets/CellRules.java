package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.rules.bounty.Terms;
import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.formula.Work;
import dev.guerdon.rules.loot.Chance;
import dev.guerdon.rules.loot.LootValueCheck;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.xp.XpRules;
import java.util.List;

/** What validation refuses in a cell beyond its schema, whatever the other cells hold. */
final class CellRules {
    private CellRules() {}

    /** The value fits its column's schema. {@code keys} is empty for a key's own cell. */
    static List<Fault> faults(Table table, List<String> keys, Column column, JsonNode value) {
        return switch (table.name() + "." + column.name()) {
            case "dropEntries.chancePercent", "dropEntries.weight", "poolPrefixes.weight", "poolStats.weight" ->
                LootValueCheck.share(value.decimalValue());
            case "dropEntries.pity.add" -> LootValueCheck.pityStep(Chance.parse(value.asText()));
            case "dropEntries.scale", "tracks.step", "tracks.total" ->
                Formula.read("", value.asText(), new Work(Work.OF_ONE_PAYMENT)).faults();
            case "dropEntries.chance" -> LootValueCheck.chance(Chance.parse(value.asText()));
            case "modifiers.xpPercent", "modifiers.goldPercent", "modifiers.dropPercent" ->
                Boost.faultsOfPercent("", value.decimalValue());
            case "items.data" -> LootValueCheck.itemData(Format.canonical(value));
            case "dropEntries.max" -> LootValueCheck.mostDropped(value.intValue(), 0);
            case "items.item" -> LootValueCheck.itemKey(value.asText());
            case "tiers.tier" -> LootValueCheck.tierKey(value.asText());
            case "stats.damage" -> LootValueCheck.prefixFieldOfStat(true);
            case "stats.strong" -> LootValueCheck.prefixFieldOfStat(value.booleanValue());
            case "lootSettings.enchantCostByRoll" ->
                LootValueCheck.enchantCosts(
                        value.valueStream().map(JsonNode::intValue).toList());
            case "sources.factors" ->
                keys.contains("turn") ? XpRules.faultsOfTurnFactors(value.booleanValue()) : List.of();
            case "bountyTerms.raises" ->
                Terms.faultsOfRaises(
                        value.valueStream().map(JsonNode::longValue).toList());
            default -> List.of();
        };
    }
}
