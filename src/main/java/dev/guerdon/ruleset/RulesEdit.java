package dev.guerdon.ruleset;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A change to a ruleset, as a request gives it: complete rules that replace a version, overrides to merge on top, or
 * both. {@code inRequest} rewrites a fault's pointer from the resulting document to the request body.
 */
record RulesEdit(@Nullable JsonNode rules, @Nullable JsonNode overrides, UnaryOperator<Fault> inRequest) {
    static RulesEdit of(@Nullable JsonNode rules, @Nullable JsonNode overrides) {
        return new RulesEdit(rules, overrides, fault -> {
            boolean overridden =
                    overrides != null && !overrides.at(fault.pointer()).isMissingNode();
            return fault.under(rules == null || overridden ? "/overrides" : "/rules");
        });
    }

    static RulesEdit ofOverrides(JsonNode overrides, String pointer) {
        return new RulesEdit(null, overrides, fault -> fault.under(pointer));
    }

    static RulesEdit ofFile(JsonNode file) {
        FrenchNames names = new FrenchNames(file);
        return new RulesEdit(names.translated(), null, names::asWritten);
    }

    static Refusal refusal(List<Fault> faults) {
        return Refusal.of(ErrorCode.INVALID_RULESET, Phrase.of("rulesets.correctTheRules"), faults);
    }

    JsonNode applyTo(Rules base) {
        JsonNode start = requireNonNullElse(rules, base.document());
        return overrides == null ? start : MergePatch.apply(start, overrides);
    }

    List<Fault> faults(JsonNode edited, Rules base) {
        return RulesCheck.faults(edited, base).stream().map(inRequest).toList();
    }

    Rules compileOn(Rules base) {
        JsonNode edited = applyTo(base);
        List<Fault> faults = faults(edited, base);
        if (!faults.isEmpty()) {
            throw refusal(faults);
        }
        return base.changedTo(edited);
    }
}
