package dev.guerdon.views;

import dev.guerdon.contract.model.XpGain;
import dev.guerdon.contract.model.XpStep;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.xp.Gain;
import dev.guerdon.rules.xp.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts XP gains to contract types, explaining each step in a language. A null language leaves the steps out. */
public record XpExplanations(@Nullable Language language) {
    private static final Sentences<Step.Reason> SENTENCES = new Sentences<>("xp", Step.Reason.class);

    @Nullable
    public XpGain gain(@Nullable Gain gain) {
        return gain == null ? null : new XpGain(gain.amount(), gain.amount(), gain.floored()).steps(steps(gain));
    }

    @Nullable
    public List<XpStep> steps(@Nullable Gain gain) {
        if (gain == null || language == null) {
            return null;
        }
        List<XpStep> steps = new ArrayList<>(gain.steps().size());
        for (Step step : gain.steps()) {
            Step.Reason reason = step.reason();
            steps.add(new XpStep(
                            reason.code(),
                            reason.operation(),
                            step.value().shown(),
                            step.value().toString(),
                            SENTENCES.say(language, reason, step.facts()))
                    .operand(step.operand() == null ? null : step.operand().shown()));
        }
        return steps;
    }
}
