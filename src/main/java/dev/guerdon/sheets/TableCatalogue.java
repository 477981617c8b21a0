package dev.guerdon.sheets;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.Optional;

/**
 * Lists every table with its path in the rules. The names of tables and keys are part of the API, so they must not
 * change.
 */
final class TableCatalogue {
    private static final List<TableOutline> OUTLINES = List.of(
            TableOutline.of("xpSettings", "xp"),
            TableOutline.of("sources", "xp/sources/*", "source"),
            TableOutline.of("races", "xp/races/*", "race"),
            TableOutline.of("camps", "xp/camps/*", "camp"),
            TableOutline.of("tracks", "progression/tracks/*", "track"),
            TableOutline.of("levelRewards", "progression/tracks/*/rewards/*", "track", "level"),
            TableOutline.of(
                    "levelRewardCurrencies",
                    "progression/tracks/*/rewards/*/currencies/*",
                    "track",
                    "level",
                    "currency",
                    "amount"),
            TableOutline.of(
                    "levelRewardMaterials",
                    "progression/tracks/*/rewards/*/materials/*",
                    "track",
                    "level",
                    "material",
                    "quantity"),
            TableOutline.of(
                    "levelRewardItems", "progression/tracks/*/rewards/*/items/*", "track", "level", "item", "quantity"),
            TableOutline.of("awards", "progression/awards/*", "award"),
            TableOutline.of("awardInputs", "progression/awards/*/inputs/*", "award", "input", "number"),
            TableOutline.of("lookups", "progression/lookups/*/*", "lookup", "fromNumber", "number"),
            TableOutline.of("lootSettings", "loot"),
            TableOutline.of("naming", "loot/naming/*", "language"),
            TableOutline.of("rarities", "loot/rarities/*", "rarity"),
            TableOutline.of("currencies", "loot/currencies/*", "currency"),
            TableOutline.of("qualities", "loot/qualities/*", "quality"),
            TableOutline.of(
                    "qualityMaterials", "loot/qualities/*/forge/materials/*", "quality", "material", "quantity"),
            TableOutline.of(
                    "qualityCurrencies", "loot/qualities/*/forge/currencies/*", "quality", "currency", "amount"),
            TableOutline.of("properties", "loot/properties/*", "property"),
            TableOutline.of(
                    "propertyMaterials", "loot/properties/*/forge/materials/*", "property", "material", "quantity"),
            TableOutline.of(
                    "propertyCurrencies", "loot/properties/*/forge/currencies/*", "property", "currency", "amount"),
            TableOutline.of("prefixes", "loot/prefixes/*", "prefix"),
            TableOutline.of("stats", "loot/stats/*", "stat"),
            TableOutline.of("pools", "loot/pools/*", "pool"),
            TableOutline.of("poolPrefixes", "loot/pools/*/prefixes/*", "pool", "prefix", "weight"),
            TableOutline.of("poolStats", "loot/pools/*/stats/*", "pool", "stat", "weight"),
            TableOutline.of("materials", "loot/materials/*", "material"),
            TableOutline.of("itemTypes", "loot/types/*", "type"),
            TableOutline.of("items", "loot/items/*", "item"),
            TableOutline.of("salvage", "loot/items/*/salvage/*", "item", "material", "quantity"),
            TableOutline.of("tiers", "loot/tiers/*", "tier"),
            TableOutline.of("dropTables", "loot/tables/*", "dropTable"),
            TableOutline.of("dropEntries", "loot/tables/*/entries/*", "dropTable", "entry"),
            TableOutline.of("monsters", "loot/monsters/*", "monster"),
            TableOutline.of("monsterValues", "loot/monsters/*/values/*", "monster", "valueName", "number"),
            TableOutline.of("offers", "loot/offers/*", "offer"),
            TableOutline.of("offerCostCurrencies", "loot/offers/*/cost/currencies/*", "offer", "currency", "amount"),
            TableOutline.of("offerCostMaterials", "loot/offers/*/cost/materials/*", "offer", "material", "quantity"),
            TableOutline.of("offerCostItems", "loot/offers/*/cost/items/*", "offer", "item", "quantity"),
            TableOutline.of(
                    "offerRewardCurrencies", "loot/offers/*/reward/currencies/*", "offer", "currency", "amount"),
            TableOutline.of(
                    "offerRewardMaterials", "loot/offers/*/reward/materials/*", "offer", "material", "quantity"),
            TableOutline.of("offerRewardItems", "loot/offers/*/reward/items/*", "offer", "item", "quantity"),
            TableOutline.of("bountySettings", "bounties"),
            TableOutline.of("bountyTypes", "bounties/types/*", "type"),
            TableOutline.of("bountyChoosing", "bounties/choosing"),
            TableOutline.of("bountyReadiness", "bounties/readiness"),
            TableOutline.of("bountyTerms", "bounties/terms"),
            TableOutline.of("musterSizes", "bounties/terms/musterSizes/*", "size"));

    static final List<Table> ALL =
            OUTLINES.stream().map(outline -> outline.toTable(OUTLINES)).toList();

    private TableCatalogue() {}

    static Table named(String name) {
        return ALL.stream()
                .filter(table -> table.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        ErrorCode.TABLE_NOT_FOUND,
                        Phrase.of(
                                "sheets.noSuchTable",
                                name,
                                ALL.stream().map(Table::name).toList())));
    }

    /** For a table with several keys, the table whose rows the first key names. */
    static Optional<Table> parentOf(Table table) {
        List<String> path = table.path().subList(0, table.path().indexOf(Table.ANY_KEY) + 1);
        return table.keys().size() < 2
                ? Optional.empty()
                : ALL.stream().filter(other -> other.path().equals(path)).findAny();
    }
}
