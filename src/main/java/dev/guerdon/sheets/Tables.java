package dev.guerdon.sheets;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import java.util.List;
import java.util.stream.Collectors;

/** Where each table is in the rules, and what it and its keys are called. The names are a promise. */
final class Tables {
    private static final List<Outline> OUTLINES = List.of(
            Outline.of("xpSettings", "xp"),
            Outline.of("sources", "xp/sources/*", "source"),
            Outline.of("races", "xp/races/*", "race"),
            Outline.of("camps", "xp/camps/*", "camp"),
            Outline.of("lootSettings", "loot"),
            Outline.of("naming", "loot/naming/*", "language"),
            Outline.of("rarities", "loot/rarities/*", "rarity"),
            Outline.of("qualities", "loot/qualities/*", "quality"),
            Outline.of("qualityMaterials", "loot/qualities/*/forge/materials/*", "quality", "material", "quantity"),
            Outline.of("properties", "loot/properties/*", "property"),
            Outline.of("propertyMaterials", "loot/properties/*/forge/materials/*", "property", "material", "quantity"),
            Outline.of("prefixes", "loot/prefixes/*", "prefix"),
            Outline.of("stats", "loot/stats/*", "stat"),
            Outline.of("pools", "loot/pools/*", "pool"),
            Outline.of("poolPrefixes", "loot/pools/*/prefixes/*", "pool", "prefix", "weight"),
            Outline.of("poolStats", "loot/pools/*/stats/*", "pool", "stat", "weight"),
            Outline.of("materials", "loot/materials/*", "material"),
            Outline.of("itemTypes", "loot/types/*", "type"),
            Outline.of("items", "loot/items/*", "item"),
            Outline.of("salvage", "loot/items/*/salvage/*", "item", "material", "quantity"),
            Outline.of("tiers", "loot/tiers/*", "tier"),
            Outline.of("dropTables", "loot/tables/*", "dropTable"),
            Outline.of("dropEntries", "loot/tables/*/entries/*", "dropTable", "entry"),
            Outline.of("monsters", "loot/monsters/*", "monster"),
            Outline.of("bountySettings", "bounties"),
            Outline.of("bountyTypes", "bounties/types/*", "type"),
            Outline.of("bountyChoosing", "bounties/choosing"),
            Outline.of("bountyReadiness", "bounties/readiness"),
            Outline.of("bountyTerms", "bounties/terms"),
            Outline.of("musterSizes", "bounties/terms/musterSizes/*", "size"));

    static final List<Table> ALL =
            OUTLINES.stream().map(outline -> outline.toTable(OUTLINES)).toList();

    private Tables() {}

    static Table named(String name) {
        return ALL.stream()
                .filter(table -> table.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        ErrorCode.TABLE_NOT_FOUND,
                        "There is no table named " + name + ". Use one of "
                                + ALL.stream().map(Table::name).collect(Collectors.joining(", ")) + "."));
    }
}
