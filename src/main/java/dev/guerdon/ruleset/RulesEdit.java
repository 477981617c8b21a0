package dev.guerdon.ruleset;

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

    /** The pointers of its faults lead into the request. */
    RulesCheck.Outcome checkOn(Rules base) {
        RulesCheck.Outcome outcome;
        if (rules != null) {
            JsonNode whole = overrides == null ? rules : MergePatch.apply(rules, overrides);
            outcome = RulesCheck.of(whole, whole, Rules.NONE);
        } else if (overrides != null) {
            outcome = RulesCheck.of(MergePatch.apply(base.document(), overrides), overrides, base);
        } else {
            return new RulesCheck.Outcome(base, List.of(), List.of());
        }
        return new RulesCheck.Outcome(
                outcome.rules(), outcome.faults().stream().map(inRequest).toList(), outcome.repeated());
    }

    Rules compileOn(Rules base) {
        RulesCheck.Outcome outcome = checkOn(base);
        if (outcome.rules() == null) {
            throw refusal(outcome.faults()).withRepeated(outcome.repeated());
        }
        return outcome.rules();
    }
}
