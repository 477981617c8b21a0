package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.NamedRow;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.values.Weighted;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The loot section of a ruleset. Tables are sorted by key, so that no reordering changes a seeded result. */
public record LootRules(
        int bagSlots,
        int lootListCapacity,
        int lootListPageRows,
        int voteSeconds,
        int groundSeconds,
        List<Integer> rollWeights,
        List<Integer> shardsByRoll,
        List<Integer> enchantCostByRoll,
        Naming naming,
        SortedMap<String, RarityLook> rarities,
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
        SortedMap<String, Monster> monsters) {

    public record Words(String en, String fr, @Nullable String frFeminine) implements Phrase.Translated {
        @Override
        public String in(Language language) {
            return language == Language.FRENCH ? fr : en;
        }

        String agreeing(Language language, Base base) {
            return language == Language.FRENCH && base.feminine() && frFeminine != null ? frFeminine : in(language);
        }
    }

    /** A row that has a name of its own. */
    public interface Named {
        Words name();
    }

    public record Naming(NameStyle en, NameStyle fr) {}

    public record NameStyle(List<String> order, String link, String elidedLink, String elideBefore) {}

    public record RarityLook(Words name, String colour) implements Named {}

    public record ForgeCost(long gold, SortedMap<String, Long> materials, int seconds) {}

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
        public boolean isEquipment() {
            return pool != null;
        }

        List<String> forgeable() {
            return requireNonNullElse(forgedProperties, List.of());
        }
    }

    public record Base(
            Words name,
            String type,
            boolean feminine,
            @Nullable String rarity,
            boolean guaranteed,
            int requirement,
            @Nullable SortedMap<String, Long> salvage)
            implements Named {}

    public record Tier(int lowestRoll, int highestRoll) {}

    public record DropTable(String pick, SortedMap<String, Entry> entries) {
        boolean picksOne() {
            return pick.equals("one");
        }

        /** The entry's weight or chance, scaled to a whole number. */
        long share(Entry entry) {
            return Weighted.whole(requireNonNull(picksOne() ? entry.weight() : entry.chancePercent()));
        }
    }

    public record Entry(
            @Nullable String item,
            @Nullable String table,
            @Nullable BigDecimal chancePercent,
            @Nullable BigDecimal weight,
            int min,
            @Nullable Integer max,
            boolean guaranteed) {
        int most() {
            return requireNonNullElse(max, min);
        }
    }

    public record Monster(
            Words name,
            int tier,
            long minGold,
            long maxGold,
            @Nullable String table) implements Named {}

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
        return row(types, row(items, base).type());
    }

    /** Lowest first. */
    List<String> qualitiesByRank() {
        return qualities.keySet().stream()
                .sorted(Comparator.comparingInt(key -> row(qualities, key).rank()))
                .toList();
    }

    /** The quality that equipment drops at. */
    public String lowestQuality() {
        return qualitiesByRank().get(0);
    }

    public SortedSet<String> pickupCategories() {
        return types.values().stream()
                .map(ItemType::pickupCategory)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public Stream<NamedRow> namedRows() {
        return Stream.of(
                        NamedRow.allOf("/loot/items", items),
                        NamedRow.allOf("/loot/qualities", qualities),
                        NamedRow.allOf("/loot/properties", properties),
                        NamedRow.allOf("/loot/prefixes", prefixes),
                        NamedRow.allOf("/loot/stats", stats),
                        NamedRow.allOf("/loot/materials", materials),
                        NamedRow.fieldOfAll("/loot/items", items, "type", NamedRow.Kind.TYPE, Base::type),
                        NamedRow.fieldOfAll(
                                "/loot/types",
                                types,
                                "pool",
                                NamedRow.Kind.TYPE,
                                type -> type.isEquipment() ? "pieces" : "stacks"),
                        NamedRow.fieldOfAll(
                                "/loot/types",
                                types,
                                "pickupCategory",
                                NamedRow.Kind.PICKUP_CATEGORY,
                                type -> requireNonNullElse(type.pickupCategory(), "")))
                .flatMap(rows -> rows);
    }

    /** The keys of all shards. Each prefix and each stat has a shard with the same key. */
    public SortedSet<String> shards() {
        return Stream.concat(prefixes.keySet().stream(), stats.keySet().stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /**
     * These rules plus one row from a past version, for a stored item that refers to a removed row. Restoring a base
     * also restores its type, if that was removed too.
     */
    public LootRules withRow(LootRules past, String table, String key) {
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
                table.equals("qualities") ? RemovedQuality.restore(qualities, past.qualities, key) : qualities,
                table.equals("properties") ? plus(properties, past.properties, key) : properties,
                table.equals("prefixes") ? plus(prefixes, past.prefixes, key) : prefixes,
                table.equals("stats") ? plus(stats, past.stats, key) : stats,
                pools,
                materials,
                table.equals("items")
                        ? plus(types, past.types, row(past.items, key).type())
                        : types,
                table.equals("items") ? plus(items, past.items, key) : items,
                tiers,
                tables,
                monsters);
    }

    private static <T> SortedMap<String, T> plus(SortedMap<String, T> table, Map<String, T> past, String key) {
        SortedMap<String, T> more = new TreeMap<>(table);
        more.putIfAbsent(key, row(past, key));
        return more;
    }
}
