package dev.guerdon.ruleset;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.packaged.PackagedFiles;
import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.loot.Chance;
import dev.guerdon.rules.loot.DropTable;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.LootCheck;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Monster;
import dev.guerdon.rules.loot.Pity;
import dev.guerdon.rules.loot.RowKeys;
import dev.guerdon.rules.loot.Words;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Fraction;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * Reads a loot section into {@link LootRules}. Only the rows that a patch names are read: the rest are shared with the
 * rules that it was applied to. Throws {@link IllegalArgumentException} if a value does not fit its type.
 */
final class LootBinding {
    private static final JsonNode DEFAULTS = Format.YAML.read(PackagedFiles.read("rulesets/loot-defaults.yaml"));
    private static final List<String> LARGE_TABLES = List.of("items", "tables", "monsters");
    static final ObjectMapper BINDER =
            new ObjectMapper().registerModule(new SimpleModule().addDeserializer(Words.class, new WordsReader()));

    private final Map<List<String>, List<String>> tagLists = new HashMap<>();
    private final Map<String, Chance> chances = new HashMap<>();
    private final Map<String, String> valueNames = new HashMap<>();

    private LootBinding() {}

    /** With no {@code base}, the patch must name everything in the section. */
    static LootRules bind(JsonNode section, JsonNode patch, @Nullable LootRules base) {
        LootBinding binding = new LootBinding();
        SortedMap<String, LootRules.Base> items = rows(
                base == null ? null : base.items(),
                section.path("items"),
                patch.path("items"),
                (key, row) -> binding.item(row));
        SortedMap<String, DropTable> tables = rows(
                base == null ? null : base.tables(),
                section.path("tables"),
                patch.path("tables"),
                (key, row) -> binding.table(
                        row,
                        patch.path("tables").path(key),
                        base == null ? null : base.tables().get(key)));
        SortedMap<String, Monster> monsters = rows(
                base == null ? null : base.monsters(),
                section.path("monsters"),
                patch.path("monsters"),
                (key, row) -> binding.monster(row));

        boolean restIsShared = patch.propertyStream().allMatch(field -> LARGE_TABLES.contains(field.getKey()));
        LootRules rest = base != null && restIsShared ? base : settingsAndSmallTables(section);
        boolean aliasesAreShared = base != null
                && !patch.path("items").isNull()
                && editedRows(patch).items().stream()
                        .allMatch(key -> aliasesOf(base.items().get(key)).equals(aliasesOf(items.get(key))));
        return rest.withCatalogue(
                items,
                tables,
                monsters,
                base != null && aliasesAreShared ? base.itemOfAlias() : aliases(items),
                variableTables(tables, patch.path("tables"), base));
    }

    private static Set<String> variableTables(
            SortedMap<String, DropTable> tables, JsonNode patch, @Nullable LootRules base) {
        TreePSet<String> keys =
                base != null && !tables.isEmpty() && base.variableTables() instanceof TreePSet<String> shared
                        ? shared
                        : TreePSet.empty();
        for (String key : keys(patch)) {
            keys = tables.containsKey(key) && tables.get(key).isVariable() ? keys.plus(key) : keys.minus(key);
        }
        return keys;
    }

    static List<Fault> faults(JsonNode section, JsonNode patch, @Nullable DropTables base) {
        LootRules rules = bind(section, patch, base == null ? null : base.rules());
        boolean losesATable =
                LARGE_TABLES.stream().anyMatch(table -> patch.path(table).isNull());
        return base == null || losesATable ? LootCheck.faults(rules) : LootCheck.faults(rules, base, editedRows(patch));
    }

    private static RowKeys editedRows(JsonNode patch) {
        return new RowKeys(keys(patch.path("items")), keys(patch.path("tables")), keys(patch.path("monsters")));
    }

    private static SortedSet<String> keys(JsonNode table) {
        NavigableSet<String> keys = new TreeSet<>();
        table.fieldNames().forEachRemaining(keys::add);
        return keys;
    }

    private static <T> SortedMap<String, T> rows(
            @Nullable SortedMap<String, T> before,
            JsonNode table,
            JsonNode patch,
            BiFunction<String, JsonNode, T> bind) {
        TreePMap<String, T> rows =
                before instanceof TreePMap<String, T> shared && !table.isMissingNode() ? shared : TreePMap.empty();
        for (Map.Entry<String, JsonNode> edited : patch.properties()) {
            String key = edited.getKey();
            rows = table.has(key) ? rows.plus(key, bind.apply(key, table.get(key))) : rows.minus(key);
        }
        return rows;
    }

    /** A name that the section gives replaces the built-in one in every language. */
    private static LootRules settingsAndSmallTables(JsonNode section) {
        ObjectNode given = JsonNodeFactory.instance.objectNode();
        section.forEachEntry(given::set);
        given.remove(LARGE_TABLES);
        ObjectNode defaults = DEFAULTS.deepCopy();
        for (String table : List.of("rarities", "currencies")) {
            given.path(table).fieldNames().forEachRemaining(key -> {
                if (defaults.path(table).path(key) instanceof ObjectNode builtIn) {
                    builtIn.remove("name");
                }
            });
        }
        return BINDER.convertValue(MergePatch.apply(defaults, given), LootRules.class);
    }

    private static List<String> aliasesOf(LootRules.@Nullable Base item) {
        return item == null ? List.of() : item.aliases();
    }

    private static Map<String, String> aliases(SortedMap<String, LootRules.Base> items) {
        Map<String, String> itemOfAlias = new HashMap<>();
        items.forEach((key, item) -> item.aliases().forEach(alias -> itemOfAlias.putIfAbsent(alias, key)));
        return itemOfAlias;
    }

    private LootRules.Base item(JsonNode row) {
        SortedMap<String, Long> salvage = new TreeMap<>();
        row.path("salvage").forEachEntry((material, count) -> salvage.put(material, count.longValue()));
        return new LootRules.Base(
                words(row.path("name")),
                row.path("type").textValue(),
                row.path("feminine").asBoolean(),
                row.path("rarity").textValue(),
                row.path("guaranteed").asBoolean(),
                whole(row, "requirement", 0),
                whole(row, "stack", 1),
                row.has("equipment") ? row.get("equipment").asBoolean() : null,
                row.path("tradeable").asBoolean(true),
                List.copyOf(
                        row.path("aliases").valueStream().map(JsonNode::asText).toList()),
                row.has("data") ? Format.canonical(row.get("data")) : null,
                salvage.isEmpty() ? Map.of() : salvage);
    }

    private DropTable table(JsonNode row, JsonNode patch, @Nullable DropTable before) {
        return new DropTable(
                row.path("pick").asText(),
                row.path("published").asBoolean(),
                rows(
                        before == null ? null : before.entries(),
                        row.path("entries"),
                        patch.path("entries"),
                        (key, entry) -> entry(entry)));
    }

    private DropTable.Entry entry(JsonNode row) {
        int min = whole(row, "min", 1);
        return new DropTable.Entry(
                row.path("item").textValue(),
                row.path("table").textValue(),
                row.path("currency").textValue(),
                chance(row, "chance"),
                row.has("chancePercent") ? row.get("chancePercent").decimalValue() : null,
                row.has("weight") ? row.get("weight").decimalValue() : null,
                min,
                whole(row, "max", min),
                row.path("guaranteed").asBoolean(),
                row.path("scale").textValue(),
                row.has("pity") ? pity(row.get("pity")) : null,
                row.path("otherwise").textValue());
    }

    private Pity pity(JsonNode row) {
        return new Pity(
                row.has("from") ? whole(row, "from", 1) : null,
                chance(row, "add"),
                row.has("certainAt") ? whole(row, "certainAt", 1) : null,
                row.path("counter").textValue());
    }

    private @Nullable Chance chance(JsonNode row, String field) {
        return row.has(field) ? chances.computeIfAbsent(row.get(field).asText(), LootBinding::chance) : null;
    }

    /** The schema reports text that is no fraction. It stands as a certainty here, so that the other faults are found too. */
    private static Chance chance(String text) {
        try {
            return Chance.parse(text);
        } catch (NumberFormatException noFraction) {
            return new Chance(1, 1);
        }
    }

    private Monster monster(JsonNode row) {
        long minGold = row.path("minGold").asLong();
        Map<String, Fraction> values = new HashMap<>();
        row.path("values")
                .forEachEntry((name, value) -> values.put(
                        valueNames.computeIfAbsent(name, Formula.OF_MONSTER::concat),
                        Fraction.of(value.decimalValue())));
        return new Monster(
                words(row.path("name")),
                whole(row, "tier", Monster.NO_TIER),
                minGold,
                row.path("maxGold").asLong(minGold),
                row.path("table").textValue(),
                Map.copyOf(values));
    }

    private static int whole(JsonNode row, String field, int unlessGiven) {
        if (row.has(field) && !row.get(field).canConvertToInt()) {
            throw new IllegalArgumentException(field);
        }
        return row.path(field).asInt(unlessGiven);
    }

    /** A name that has only its feminine form goes by that. */
    private Words words(JsonNode name) {
        SortedMap<String, String> texts = new TreeMap<>();
        name.forEachEntry((tag, text) -> texts.put(tag, text.asText()));
        String feminine = texts.remove("frFeminine");
        if (texts.isEmpty()) {
            texts.put("fr", requireNonNullElse(feminine, ""));
        }
        return new Words(
                tagLists.computeIfAbsent(List.copyOf(texts.keySet()), first -> first),
                List.copyOf(texts.values()),
                feminine);
    }

    private static final class WordsReader extends JsonDeserializer<Words> {
        @Override
        public Words deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return new LootBinding().words(context.readTree(parser));
        }
    }
}
