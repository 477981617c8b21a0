package dev.guerdon.ruleset;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.values.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change as a request states it: whole rules in place of a version, overrides on top, or both. The two pointers
 * say where each stands in the request, so that a fault points at what the caller wrote.
 */
record Edit(
        @Nullable JsonNode rules, String rulesAt, @Nullable JsonNode overrides, String overridesAt) {
    static Edit of(@Nullable JsonNode rules, @Nullable JsonNode overrides) {
        return new Edit(rules, "/rules", overrides, "/overrides");
    }

    static Edit ofFile(JsonNode rules) {
        return new Edit(rules, "", null, "");
    }

    JsonNode applyTo(JsonNode base) {
        JsonNode start = requireNonNullElse(rules, base);
        return overrides == null ? start : MergePatch.apply(start, overrides);
    }

    List<Fault> faults(JsonNode edited) {
        return RulesCheck.faults(edited).stream()
                .map(fault -> fault.under(origin(fault)))
                .toList();
    }

    Rules compileOn(JsonNode base) {
        JsonNode edited = applyTo(base);
        List<Fault> faults = faults(edited);
        if (!faults.isEmpty()) {
            throw Refusal.of(ErrorCode.INVALID_RULESET, "Correct the rules", faults);
        }
        return Rules.compile(edited);
    }

    private String origin(Fault fault) {
        boolean overridden = overrides != null && !overrides.at(fault.pointer()).isMissingNode();
        return rules == null || overridden ? overridesAt : rulesAt;
    }
}
