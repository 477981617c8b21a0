package dev.guerdon.ruleset;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.LootCheck;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.NamedRow;
import dev.guerdon.rules.xp.XpRules;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A valid rules document, which must not be modified, and its compiled sections. A section that the document lacks is
 * null. To add a game system to rulesets, add it here: the code that validates and publishes them names no system.
 */
@RegisterForReflection(
        targets = {XpRules.class, LootRules.class, BountyRules.class},
        registerFullHierarchy = true)
public record Rules(
        JsonNode document,
        @Nullable XpRules xp,
        @Nullable DropTables loot,
        @Nullable BountyRules bounties) {
    static final Rules NONE = new Rules(JsonNodeFactory.instance.objectNode(), null, null, null);

    /** What each system checks beyond the contract's schema. */
    static final List<RulesCheck.Part<?>> CHECKED_PARTS = List.of(
            new RulesCheck.Part<>("/xp/sources/turn/factors", Boolean.class, XpRules::faultsOfTurnFactors),
            new RulesCheck.Part<>("/loot", LootRules.class, LootCheck::faults),
            new RulesCheck.Part<>("/bounties", BountyRules.class, BountyRules::faults));

    private static final ObjectMapper BINDER = new ObjectMapper();

    /**
     * Compiles a document that is already validated. Sections that it shares with these rules are not compiled again.
     */
    Rules changedTo(JsonNode valid) {
        JsonNode changed = Contract.shape("Rules").arrange(changedSections(valid));
        ObjectNode whole = JsonNodeFactory.instance.objectNode();
        for (String name : Contract.shape("Rules").fields()) {
            if (valid.has(name)) {
                whole.set(name, requireNonNullElse(changed.get(name), valid.get(name)));
            }
        }
        return new Rules(
                whole,
                section(whole, "xp", xp, section -> bind(section, XpRules.class)),
                section(whole, "loot", loot, section -> new DropTables(bind(section, LootRules.class))),
                section(whole, "bounties", bounties, section -> bind(section, BountyRules.class)));
    }

    Stream<NamedRow> namedRows() {
        return Stream.concat(
                xp == null ? Stream.empty() : xp.namedRows(),
                loot == null ? Stream.empty() : loot.rules().namedRows());
    }

    /**
     * The sections of {@code edited} that are not shared with these rules. Comparing by identity is enough, because a
     * merge patch reuses the nodes that it does not touch.
     */
    @SuppressWarnings("ReferenceEquality")
    JsonNode changedSections(JsonNode edited) {
        if (!edited.isObject()) {
            return edited;
        }
        ObjectNode changed = JsonNodeFactory.instance.objectNode();
        edited.propertyStream()
                .filter(section -> section.getValue() != document.get(section.getKey()))
                .forEach(section -> changed.set(section.getKey(), section.getValue()));
        return changed;
    }

    @SuppressWarnings("ReferenceEquality")
    private <T> @Nullable T section(JsonNode whole, String name, @Nullable T compiled, Function<JsonNode, T> compile) {
        JsonNode section = whole.get(name);
        return section == null ? null : section == document.get(name) ? compiled : compile.apply(section);
    }

    /** Throws {@link IllegalArgumentException} if the section does not fit the type. */
    static <T> T bind(JsonNode section, Class<T> type) {
        return BINDER.convertValue(section, type);
    }

    /** The number of values in a document, as a measure of the memory that it takes. */
    public static int size(JsonNode node) {
        int size = 1;
        for (JsonNode child : node) {
            size += size(child);
        }
        return size;
    }
}
