package dev.guerdon.ruleset;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.NamedLootRows;
import dev.guerdon.rules.loot.RowKeys;
import dev.guerdon.rules.progression.ProgressionCheck;
import dev.guerdon.rules.progression.ProgressionReader;
import dev.guerdon.rules.progression.ProgressionRules;
import dev.guerdon.rules.progression.WrittenProgression;
import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.NamedRow;
import dev.guerdon.rules.xp.XpRules;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A valid rules document, which must not be modified, and its compiled sections. A section that the document lacks is
 * null, or for progression empty. To add a game system to rulesets, add it here: the code that validates and publishes them names no system.
 */
@RegisterForReflection(
        targets = {XpRules.class, WrittenProgression.class, LootRules.class, BountyRules.class},
        registerFullHierarchy = true)
public record Rules(
        JsonNode document,
        long size,
        @Nullable XpRules xp,
        ProgressionRules progression,
        @Nullable DropTables loot,
        @Nullable BountyRules bounties) {
    static final Rules NONE =
            new Rules(JsonNodeFactory.instance.objectNode(), 1, null, ProgressionRules.NONE, null, null);

    /** What each system checks beyond the contract's schema. */
    static final List<RulesCheck.Part> CHECKED_PARTS = List.of(
            new RulesCheck.Part(
                    "/xp/sources/turn/factors", (part, patch, base) -> XpRules.faultsOfTurnFactors(part.asBoolean())),
            new RulesCheck.Part(
                    "/progression",
                    (part, patch, base) ->
                            Fault.within("/progression", readProgression(part).faults())),
            new RulesCheck.Part("/loot", (part, patch, base) -> LootBinding.faults(part, patch, base.loot)),
            new RulesCheck.Part(
                    "/bounties",
                    (part, patch, base) -> bind(part, BountyRules.class).faults()));

    /** Text counts as one more value for each this many characters. */
    private static final int CHARACTERS_IN_A_VALUE = 128;

    private static final ObjectMapper BINDER = new ObjectMapper();

    /** Compiles a stored document, without validating it. */
    static Rules of(JsonNode valid) {
        return NONE.changedTo(Arranging.of(valid, valid, valid), valid);
    }

    /** Compiles a valid document in its stored form. What {@code patch} does not name is shared with these rules. */
    Rules changedTo(JsonNode valid, JsonNode patch) {
        ProgressionRules newProgression = requireNonNullElse(
                section(
                        valid,
                        patch,
                        "progression",
                        progression,
                        section -> readProgression(section).orThrow(RulesEdit::refusal)),
                ProgressionRules.NONE);
        DropTables newLoot = section(
                valid,
                patch,
                "loot",
                loot,
                section -> new DropTables(
                        LootBinding.bind(section, patch.get("loot"), loot == null ? null : loot.rules()),
                        newProgression.lookups()));
        return new Rules(
                valid,
                sizeAfter(valid, patch),
                section(valid, patch, "xp", xp, section -> bind(section, XpRules.class)),
                newProgression,
                newLoot == null ? null : newLoot.with(newProgression.lookups()),
                section(valid, patch, "bounties", bounties, section -> bind(section, BountyRules.class)));
    }

    private static Checked<ProgressionRules> readProgression(JsonNode section) {
        return ProgressionReader.read(LootBinding.BINDER.convertValue(section, WrittenProgression.class));
    }

    /** The faults between sections, each of which is valid by itself, after a change by this patch. */
    List<Fault> faultsAcrossSections(JsonNode patch) {
        return patch.has("progression") || patch.has("loot") ? ProgressionCheck.faults(progression, loot) : List.of();
    }

    /** The rows that stored things rely on. Items are left out if they are the same in {@code other}. */
    Stream<NamedRow> namedRows(Rules other) {
        Map<String, LootRules.Base> otherItems =
                other.loot == null ? Map.of() : other.loot.rules().items();
        return Stream.concat(
                Stream.concat(xp == null ? Stream.empty() : xp.namedRows(), progression.namedRows()),
                loot == null
                        ? Stream.empty()
                        : NamedLootRows.of(
                                loot.rules(), RowKeys.differing(loot.rules().items(), otherItems)));
    }

    private static <T> @Nullable T section(
            JsonNode whole, JsonNode patch, String name, @Nullable T compiled, Function<JsonNode, T> compile) {
        return !whole.has(name) ? null : patch.has(name) ? compile.apply(whole.get(name)) : compiled;
    }

    /** Throws {@link IllegalArgumentException} if the section does not fit the type. */
    private static <T> T bind(JsonNode section, Class<T> type) {
        return BINDER.convertValue(section, type);
    }

    long sizeAfter(JsonNode changed, JsonNode patch) {
        return size + growth(document, changed, patch);
    }

    private static long growth(JsonNode before, JsonNode after, JsonNode patch) {
        if (!before.isObject() || !after.isObject()) {
            return size(after) - size(before);
        }
        // Arranging may have written a default that the patch does not name, though never among the rows of a large
        // table.
        Stream<String> names = (after instanceof SharedRows
                        ? patch.propertyStream()
                        : Stream.concat(before.propertyStream(), after.propertyStream()))
                .map(Map.Entry::getKey)
                .distinct();
        return names.filter(name -> patch.has(name) || !before.has(name))
                .mapToLong(name -> growth(before.path(name), after.path(name), patch.path(name)))
                .sum();
    }

    /** The number of values in a document, as a measure of the memory that it takes. */
    public static long size(JsonNode node) {
        long size = node.isMissingNode()
                ? 0
                : node.isTextual() ? 1 + node.textValue().length() / CHARACTERS_IN_A_VALUE : 1;
        for (JsonNode child : node) {
            size += size(child);
        }
        return size;
    }
}
