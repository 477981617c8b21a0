package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.problem.RepeatedFault;
import dev.guerdon.platform.work.HeapRoom;
import dev.guerdon.rules.values.Fault;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Validates a rules document, first against the contract's schema and then with each game system's own checks. */
final class RulesCheck {
    /** A part that has only these faults can still be read into its type. */
    private static final Set<Fault.Kind> STILL_BINDS =
            Set.of(Fault.Kind.OUT_OF_BOUNDS, Fault.Kind.UNKNOWN_FIELD, Fault.Kind.BAD_FORMAT);

    /** Finds the faults of a part, given the part of the patch that made it, and the rules that it was applied to. */
    interface Check {
        List<Fault> faults(JsonNode part, JsonNode patch, Rules base);
    }

    /** A place in the document, and the check to run on it. */
    record Part(String pointer, Check check) {}

    /** {@code rules} is null if there are faults. */
    record Outcome(@Nullable Rules rules, List<Fault> faults, List<RepeatedFault> repeated) {}

    private RulesCheck() {}

    /** Checks only what the patch names, and what that can affect. The base is valid, so the rest stays valid. */
    static Outcome of(JsonNode edited, JsonNode patch, Rules base) {
        JsonNode arranged = Arranging.of(edited, base.document(), patch);
        long size = base.sizeAfter(arranged, patch);
        if (size > HeapRoom.maxValues() && size > base.size()) {
            throw HeapRoom.tooManyValues(size);
        }
        FaultTally tally = new FaultTally();
        Contract.shape("Rules").eachFault(LargeTables.cutToEditedRows(edited, patch), fault -> {
            boolean becameAFormula = edited.at(fault.pointer()).isNumber()
                    && arranged.at(fault.pointer()).isTextual();
            if (!becameAFormula) {
                tally.add(fault);
            }
        });
        LargeTables.sizeFaults(arranged, patch, base.document()).forEach(tally::add);
        List<Fault> ofShape = tally.listed();
        Rules.CHECKED_PARTS.forEach(
                part -> faultsOf(part, arranged, patch, base, ofShape).forEach(tally::add));
        Rules rules = tally.listed().isEmpty() ? base.changedTo(arranged, patch) : null;
        if (rules != null) {
            rules.faultsAcrossSections(patch).forEach(tally::add);
        }
        return new Outcome(tally.listed().isEmpty() ? rules : null, tally.listed(), tally.repeated());
    }

    /**
     * Runs a part's own check even if there are schema faults, so that one answer lists every fault. The check is
     * skipped if those faults keep the part from being read into its type.
     */
    private static List<Fault> faultsOf(Part part, JsonNode document, JsonNode patch, Rules base, List<Fault> ofShape) {
        JsonNode given = document.at(part.pointer());
        boolean readable = !given.isMissingNode()
                && ofShape.size() < Fault.MAX_LISTED / 2
                && ofShape.stream()
                        .allMatch(fault ->
                                !fault.pointer().startsWith(part.pointer()) || STILL_BINDS.contains(fault.kind()));
        if (!readable || patch.at(part.pointer()).isMissingNode()) {
            return List.of();
        }
        try {
            return Fault.under(part.pointer(), part.check().faults(given, patch.at(part.pointer()), base));
        } catch (IllegalArgumentException tooFarOutOfBounds) {
            if (ofShape.isEmpty()) {
                throw tooFarOutOfBounds;
            }
            return List.of();
        }
    }
}
