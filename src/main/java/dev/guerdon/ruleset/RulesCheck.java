package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.values.Fault;
import java.util.ArrayList;
import java.util.List;

/** Validates a ruleset whole: its shape against the contract, then what each section says of itself. */
final class RulesCheck {
    /** Under a request's limit, so that whatever is stored can be exported and imported again. */
    private static final int MAX_VALUES = 100_000;

    private RulesCheck() {}

    static List<Fault> faults(JsonNode document) {
        if (Rules.size(document) > MAX_VALUES) {
            return List.of(
                    new Fault("", Fault.Kind.OUT_OF_BOUNDS, "makes a ruleset of more than " + MAX_VALUES + " values"));
        }
        List<Fault> faults = new ArrayList<>(Contract.shape("Rules").faults(document));
        faults.addAll(Fault.under("/xp", xpFaults(document.path("xp"))));
        return faults;
    }

    /** Read from the document, so that it is listed beside faults that keep the section from compiling. */
    private static List<Fault> xpFaults(JsonNode xp) {
        return xp.at("/sources/turn/factors").booleanValue()
                ? List.of(new Fault(
                        "/sources/turn/factors", Fault.Kind.NOT_ALLOWED, "must be false: a turn has no factors"))
                : List.of();
    }
}
