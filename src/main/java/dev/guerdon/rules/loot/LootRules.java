package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.Fault;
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
