package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.NamedRow;
import dev.guerdon.rules.values.Weighted;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The loot section of a ruleset. Tables are sorted by key, so that no reordering changes a seeded result.
 *
 * @param variableTables the keys of the drop tables that have an entry with a scale or pity
 */
public record LootRules(
        int bagSlots,
        int lootListCapacity,
        int lootListPageRows,
        int voteSeconds,
        int groundSeconds,
        List<Integer> rollWeights,
        List<Integer> shardsByRoll,
        List<Integer> enchantCostByRoll,
        SortedMap<String, NameStyle> naming,
        SortedMap<String, RarityLook> rarities,
        SortedMap<String, Currency> currencies,
        SortedMap<String, Quality> qualities,
        SortedMap<String, Property> properties,
        SortedMap<String, Attribute> prefixes,
        SortedMap<String, Attribute> stats,
        SortedMap<String, Pool> pools,
        SortedMap<String, Material> materials,
        SortedMap<String, ItemType> types,
        SortedMap<String, Base> items,
        SortedMap<String, Tier> tiers,
        SortedMap<String, DropTable> tables,
        SortedMap<String, Monster> monsters,
        SortedMap<String, Offer> offers,
        Map<String, String> itemOfAlias,
        Set<String> variableTables) {
    public static final String GOLD = "gold";

    /** The type, and the pickup category, of an item that has no type. */
    public static final String OTHER = "other";

    private static final ItemType NO_TYPE = new ItemType(null, OTHER, null, null, false);

    /** A row that has a name of its own. */
    public interface Named {
        Words name();
    }

    public record NameStyle(List<String> order, String link, String elidedLink, String elideBefore) {}

    public record RarityLook(
            Words name, @Nullable String colour, @Nullable Integer rank) implements Named {}

    public record Currency(Words name, @Nullable Boolean tradeable) implements Named {}

    public record ForgeCost(
            long gold,
            SortedMap<String, Long> materials,
            @Nullable SortedMap<String, Long> currencies,
            int seconds) {}

    public record Quality(
            Words name,
            int rank,
            @Nullable List<String> aliases,
            int damage,
            int absorption,
            int requirement,
            @Nullable ForgeCost forge) {
        Quality withRank(int newRank) {
            return new Quality(name, newRank, aliases, damage, absorption, requirement, forge);
        }
    }

    public record Property(Words name, ForgeCost forge) implements Named {}

    /** A prefix or a stat. */
    public record Attribute(
            Words name,
            @Nullable Integer step,
            @Nullable Integer threshold,
            @Nullable Integer damage,
            boolean strong,
            boolean aspirated)
            implements Named {
        boolean ignoresRoll() {
            return damage != null;
        }

        int shownValue(int roll) {
            return damage != null ? damage : roll * requireNonNullElse(step, 1);
        }
    }

    public record Pool(SortedMap<String, BigDecimal> prefixes, SortedMap<String, BigDecimal> stats) {}

    public record Material(Words name) implements Named {}

    public record ItemType(
            @Nullable String pool,
            @Nullable String pickupCategory,
            @Nullable String qualityAdds,
            @Nullable List<String> forgedProperties,
            boolean mined) {

        List<String> forgeable() {
            return requireNonNullElse(forgedProperties, List.of());
        }
    }

    /** {@code data} is JSON text. */
    public record Base(
            Words name,
            @Nullable String type,
            boolean feminine,
            @Nullable String rarity,
            boolean guaranteed,
            int requirement,
            int stack,
            @Nullable Boolean equipment,
            boolean tradeable,
            List<String> aliases,
            @Nullable String data,
            Map<String, Long> salvage)
            implements Named {}

    public record Tier(int lowestRoll, int highestRoll) {}

    public record DropTable(String pick, boolean published, SortedMap<String, Entry> entries) {
        boolean picksOne() {
            return pick.equals("one");
        }

        public boolean isVariable() {
            return entries.values().stream().anyMatch(entry -> entry.scale() != null || entry.pity() != null);
        }

        /** Each entry's chance in one draw as it is written, in the order of their keys. */
        public void eachChance(ObjDoubleConsumer<Map.Entry<String, Entry>> action) {
            double allWeights = picksOne()
                    ? entries.values().stream().mapToLong(Entry::wholeWeight).sum()
                    : 0;
            for (Map.Entry<String, Entry> row : entries.entrySet()) {
                Entry entry = row.getValue();
                action.accept(
                        row,
                        picksOne()
                                ? entry.wholeWeight() / allWeights
                                : entry.ownChance().value());
            }
        }
    }

    public record Entry(
            @Nullable String item,
            @Nullable String table,
            @Nullable String currency,
            @Nullable Chance chance,
            @Nullable BigDecimal chancePercent,
            @Nullable BigDecimal weight,
            int min,
            int max,
            boolean guaranteed,
            @Nullable String scale,
            @Nullable Pity pity,
            @Nullable String otherwise) {
        /** The tables that it may draw. */
        Stream<String> tables() {
            return Stream.of(table, otherwise).filter(Objects::nonNull);
        }

        Chance ownChance() {
            return chance != null ? chance : Chance.ofPercent(requireNonNull(chancePercent));
        }

        long wholeWeight() {
            return Weighted.whole(requireNonNull(weight));
        }
    }

    /** {@code values} are the game's own numbers, by the names that formulas read them under. */
    public record Monster(
            Words name,
            int tier,
            long minGold,
            long maxGold,
            @Nullable String table,
            Map<String, Fraction> values) implements Named {
        /** The tier of a monster that has none. Its equipment may have any roll. */
        public static final int NO_TIER = 0;

        /** Stands for a chest or a box: one draw of a table, and no gold of its own. */
        static Monster ofTable(String table) {
            return new Monster(new Words(List.of("en"), List.of(table), null), NO_TIER, 0, 0, table, Map.of());
        }

        /** What a formula reads under a name such as {@code monster.level}, or null if it has no such number. */
        @Nullable
        Fraction number(String fullName) {
            Fraction own = values.get(fullName);
            return own != null
                    ? own
                    : switch (fullName) {
                        case "monster.tier" -> tier == NO_TIER ? null : Fraction.of(tier);
                        case "monster.minGold" -> Fraction.of(minGold);
                        case "monster.maxGold" -> Fraction.of(maxGold);
                        default -> null;
                    };
        }

        Stream<String> numberNames() {
            return Stream.concat(
                            values.keySet().stream(), Stream.of("monster.tier", "monster.minGold", "monster.maxGold"))
                    .filter(fullName -> number(fullName) != null);
        }
    }

    /** Looks up a key that validation has shown to exist. */
    static <T> T row(Map<String, T> table, String key) {
        return requireNonNull(table.get(key), key);
    }

    /** A row's name for a phrase, or its key if these rules lack the row. */
    public static Object nameOf(Map<String, ? extends Named> table, String key) {
        Named row = table.get(key);
        return row == null ? key : row.name();
    }

    public int topRoll() {
        return rollWeights.size();
    }

    public ItemType typeOf(String base) {
        return typeOf(row(items, base));
    }

    /** An unknown type counts as none, so that rules with that fault can still be checked. */
    ItemType typeOf(Base item) {
        return item.type() == null ? NO_TYPE : types.getOrDefault(item.type(), NO_TYPE);
    }

    /** False for an unknown base. */
    public boolean isEquipment(String base) {
        Base item = items.get(base);
        return item != null
                && (Boolean.TRUE.equals(item.equipment()) || typeOf(item).pool() != null);
    }

    /** How many of these units, counted by their item's key, are pieces of equipment. */
    public long piecesAmong(Map<String, Long> units) {
        return units.entrySet().stream()
                .filter(item -> isEquipment(item.getKey()))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    /** The key that an item has now, given that or one of its former keys. */
    public String currentKey(String base) {
        return itemOfAlias.getOrDefault(base, base);
    }

    /** An item's key, and then its former keys. */
    public List<String> everyKey(String base) {
        Base item = items.get(currentKey(base));
        return item == null
                ? List.of(base)
                : Stream.concat(Stream.of(currentKey(base)), item.aliases().stream())
                        .toList();
    }

    public Rarity rarity(String key) {
        return new Rarity(key, requireNonNullElse(row(rarities, key).rank(), 0));
    }

    /** Lowest first. */
    public List<Rarity> raritiesByRank() {
        return rarities.keySet().stream().map(this::rarity).sorted().toList();
    }

    public boolean hasOwnCurrencies() {
        return currencies.size() > 1;
    }

    /** True for an unknown currency. */
    public boolean isTradeable(String currency) {
        Currency row = currencies.get(currency);
        return row == null || !Boolean.FALSE.equals(row.tradeable());
    }

    /** Lowest first. */
    List<String> qualitiesByRank() {
        return qualities.keySet().stream()
                .sorted(Comparator.comparingInt(key -> row(qualities, key).rank()))
                .toList();
    }

    /** The quality that equipment drops at, or {@link Item#NO_QUALITY} if the game has none. */
    public String lowestQuality() {
        return qualities.isEmpty() ? Item.NO_QUALITY : qualitiesByRank().get(0);
    }

    public SortedSet<String> pickupCategories() {
        boolean someHaveNoType = items.values().stream().anyMatch(item -> item.type() == null);
        return Stream.concat(types.values().stream(), someHaveNoType ? Stream.of(NO_TYPE) : Stream.empty())
                .map(ItemType::pickupCategory)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Of the items, only those under these keys. A former key stands for the item that it is an alias of. */
    public Stream<NamedRow> namedRows(Set<String> itemKeys) {
        SortedMap<String, Base> some = new TreeMap<>();
        itemKeys.stream()
                .filter(key -> items.containsKey(currentKey(key)))
                .forEach(key -> some.put(key, row(items, currentKey(key))));
        return Stream.of(
                        some.entrySet().stream()
                                .map(row -> new NamedRow(
                                        Fault.child("/loot/items", row.getKey()),
                                        NamedRow.Kind.KEY,
                                        String.join(", ", row.getValue().aliases()))),
                        NamedRow.allOf("/loot/currencies", currencies)
                                .filter(row -> !row.pointer().equals("/loot/currencies/" + GOLD)),
                        NamedRow.allOf("/loot/qualities", qualities),
                        NamedRow.allOf("/loot/properties", properties),
                        NamedRow.allOf("/loot/prefixes", prefixes),
                        NamedRow.allOf("/loot/stats", stats),
                        NamedRow.allOf("/loot/materials", materials),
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
                                types,
                                "pool",
                                NamedRow.Kind.TYPE,
                                type -> type.pool() != null ? "pieces" : "stacks"),
                        NamedRow.fieldOfAll(
                                "/loot/types",
                                types,
                                "pickupCategory",
                                NamedRow.Kind.PICKUP_CATEGORY,
                                type -> requireNonNullElse(type.pickupCategory(), "")))
                .flatMap(rows -> rows);
    }

    /** Every pity counter, with the pointer of the first entry that has it. */
    public SortedMap<String, String> pityCounters() {
        SortedMap<String, String> counters = new TreeMap<>();
        for (String table : variableTables) {
            row(tables, table).entries().forEach((key, entry) -> {
                if (entry.pity() != null) {
                    counters.putIfAbsent(entry.pity().counterOf(table, key), pointerOf(table, key) + "/pity");
                }
            });
        }
        return counters;
    }

    /** An entry's place in the whole ruleset. */
    static String pointerOf(String table, String entry) {
        return Fault.child(Fault.child("/loot/tables", table) + "/entries", entry);
    }

    /** The keys of all shards. Each prefix and each stat has a shard with the same key. */
    public SortedSet<String> shards() {
        return Stream.concat(prefixes.keySet().stream(), stats.keySet().stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The same settings and small tables, with other items, drop tables and monsters. */
    public LootRules withCatalogue(
            SortedMap<String, Base> newItems,
            SortedMap<String, DropTable> newTables,
            SortedMap<String, Monster> newMonsters,
            Map<String, String> newAliases,
            Set<String> newVariableTables) {
        return new LootRules(
                bagSlots,
                lootListCapacity,
                lootListPageRows,
                voteSeconds,
                groundSeconds,
                rollWeights,
                shardsByRoll,
                enchantCostByRoll,
                naming,
                rarities,
                currencies,
                qualities,
                properties,
                prefixes,
                stats,
                pools,
                materials,
                types,
                newItems,
                tiers,
                newTables,
                newMonsters,
                offers,
                newAliases,
                newVariableTables);
    }
}
