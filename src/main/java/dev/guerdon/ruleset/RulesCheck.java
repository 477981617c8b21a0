package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.loot.LootCheck;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Fault;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Validates sections: their shape against the contract, then what each says of itself. */
final class RulesCheck {
    /** Under a request's limit, so that whatever is stored can be exported and imported again. */
    private static final int MAX_VALUES = 150_000;

    private static final Set<Fault.Kind> STILL_BINDS =
            Set.of(Fault.Kind.OUT_OF_BOUNDS, Fault.Kind.UNKNOWN_FIELD, Fault.Kind.BAD_FORMAT);

    private RulesCheck() {}

    /** Sections do not refer to each other, so those that are as in the base are known to be valid. */
    static List<Fault> faults(JsonNode edited, Rules base) {
        JsonNode sections = base.changedSections(edited);
        // Counted as it would be stored, with its defaults filled in.
        if (Rules.size(edited)
                        - Rules.size(sections)
                        + Rules.size(Contract.shape("Rules").arrange(sections))
                > MAX_VALUES) {
            return List.of(
                    new Fault("", Fault.Kind.OUT_OF_BOUNDS, "makes a ruleset of more than " + MAX_VALUES + " values"));
        }

        List<Fault> ofShape = Contract.shape("Rules").faults(sections);
        Map<String, Fault> byPointer = new LinkedHashMap<>();
        Stream.of(
                        ofShape,
                        xpFaults(sections),
                        meaningFaults(sections, "loot", LootRules.class, LootCheck::faults, ofShape),
                        meaningFaults(sections, "bounties", BountyRules.class, BountyRules::faults, ofShape))
                .flatMap(List::stream)
                .forEach(fault -> byPointer.putIfAbsent(fault.pointer(), fault));
        return List.copyOf(byPointer.values());
    }

    private static List<Fault> xpFaults(JsonNode sections) {
        String pointer = "/xp/sources/turn/factors";
        return sections.at(pointer).booleanValue()
                ? List.of(new Fault(pointer, Fault.Kind.NOT_ALLOWED, "must be false: a turn has no factors"))
                : List.of();
    }

    /** They are looked for beside faults of shape too, unless those leave the section unreadable. */
    private static <T> List<Fault> meaningFaults(
            JsonNode sections, String name, Class<T> type, Function<T, List<Fault>> check, List<Fault> ofShape) {
        boolean readable = sections.has(name)
                && ofShape.size() < Fault.MAX_LISTED / 2
                && ofShape.stream()
                        .allMatch(
                                fault -> !fault.pointer().startsWith("/" + name) || STILL_BINDS.contains(fault.kind()));
        if (!readable) {
            return List.of();
        }
        T section;
        try {
            section = Rules.bind(Contract.shape("Rules").arrange(sections).get(name), type);
        } catch (IllegalArgumentException tooFarOutOfBounds) {
            return List.of();
        }
        return Fault.under("/" + name, check.apply(section));
    }
}
