package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.NamedRow;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The loot rows that stored things refer to, so that a publish which removes or changes one can warn of it. */
public final class NamedLootRows {
    private NamedLootRows() {}

    /** Of the items, only those under these keys. A former key stands for the item that it is an alias of. */
    public static Stream<NamedRow> of(LootRules rules, Set<String> itemKeys) {
        SortedMap<String, LootRules.Base> some = new TreeMap<>();
        itemKeys.stream()
                .filter(key -> rules.items().containsKey(rules.currentKey(key)))
                .forEach(key -> some.put(key, LootRules.row(rules.items(), rules.currentKey(key))));
        return Stream.of(
                        some.entrySet().stream()
                                .map(row -> new NamedRow(
                                        Fault.child("/loot/items", row.getKey()),
                                        NamedRow.Kind.KEY,
                                        String.join(", ", row.getValue().aliases()))),
                        NamedRow.allOf("/loot/currencies", rules.currencies())
                                .filter(row -> !row.pointer().equals("/loot/currencies/" + LootRules.GOLD)),
                        NamedRow.allOf("/loot/qualities", rules.qualities()),
                        NamedRow.allOf("/loot/properties", rules.properties()),
                        NamedRow.allOf("/loot/prefixes", rules.prefixes()),
                        NamedRow.allOf("/loot/stats", rules.stats()),
                        NamedRow.allOf("/loot/materials", rules.materials()),
                        NamedRow.fieldOfAll(
                                "/loot/items",
                                some,
                                "type",
                                NamedRow.Kind.TYPE,
                                item -> requireNonNullElse(item.type(), "")),
                        NamedRow.fieldOfAll(
                                "/loot/items",
                                some,
                                "equipment",
                                NamedRow.Kind.TYPE,
                                item -> String.valueOf(Boolean.TRUE.equals(item.equipment()))),
                        NamedRow.fieldOfAll(
                                "/loot/types",
                                rules.types(),
                                "pool",
                                NamedRow.Kind.TYPE,
                                type -> type.pool() != null ? "pieces" : "stacks"),
                        NamedRow.fieldOfAll(
                                "/loot/types",
                                rules.types(),
                                "pickupCategory",
                                NamedRow.Kind.PICKUP_CATEGORY,
                                type -> requireNonNullElse(type.pickupCategory(), "")))
                .flatMap(rows -> rows);
    }
}
