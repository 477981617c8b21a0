package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Validates a rules document, first against the contract's schema and then with each game system's own checks. */
final class RulesCheck {
    /** Lower than the limit for a request body, so that any stored ruleset can be exported and imported again. */
    private static final int MAX_VALUES = 150_000;

    /** A part that has only these faults can still be read into its type. */
    private static final Set<Fault.Kind> STILL_BINDS =
            Set.of(Fault.Kind.OUT_OF_BOUNDS, Fault.Kind.UNKNOWN_FIELD, Fault.Kind.BAD_FORMAT);

    /** A place in the document, the type that it is read as, and the check to run on it. */
    record Part<T>(String pointer, Class<T> type, Function<T, List<Fault>> check) {}

    private RulesCheck() {}

    /**
     * Checks only the sections that differ from the base. Sections do not refer to each other, so the rest stay valid.
     */
    static List<Fault> faults(JsonNode edited, Rules base) {
        JsonNode sections = base.changedSections(edited);
        JsonNode withDefaults = Contract.shape("Rules").arrange(sections);
        if (Rules.size(edited) - Rules.size(sections) + Rules.size(withDefaults) > MAX_VALUES) {
            return List.of(new Fault("", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("rules.tooManyValues", MAX_VALUES)));
        }
        List<Fault> ofShape = Contract.shape("Rules").faults(sections);
        Map<String, Fault> byPointer = new LinkedHashMap<>();
        Stream.concat(
                        ofShape.stream(),
                        Rules.CHECKED_PARTS.stream().flatMap(part -> faultsOf(part, withDefaults, ofShape).stream()))
                .forEach(fault -> byPointer.putIfAbsent(fault.pointer(), fault));
        return List.copyOf(byPointer.values());
    }

    /**
     * Runs a part's own check even if there are schema faults, so that one answer lists every fault. The check is
     * skipped if those faults keep the part from being read into its type.
     */
    private static <T> List<Fault> faultsOf(Part<T> part, JsonNode document, List<Fault> ofShape) {
        JsonNode given = document.at(part.pointer());
        boolean readable = !given.isMissingNode()
                && ofShape.size() < Fault.MAX_LISTED / 2
                && ofShape.stream()
                        .allMatch(fault ->
                                !fault.pointer().startsWith(part.pointer()) || STILL_BINDS.contains(fault.kind()));
        if (!readable) {
            return List.of();
        }
        T bound;
        try {
            bound = Rules.bind(given, part.type());
        } catch (IllegalArgumentException tooFarOutOfBounds) {
            return List.of();
        }
        return Fault.under(part.pointer(), part.check().apply(bound));
    }
}
