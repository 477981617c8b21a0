package dev.guerdon.rules.xp;

import dev.guerdon.rules.xp.Step.Reason;
import java.util.Optional;

/** The two cases, alike for both sides, in which no gap, factor or floor applies. */
final class FinalAmount {
    private FinalAmount() {}

    static Optional<Gain> of(XpRules.Source source, long amount) {
        if (amount == 0) {
            return Optional.of(Calculation.from(Reason.SOURCE_OFF, 0).asIs());
        }
        return source.factors()
                ? Optional.empty()
                : Optional.of(
                        Calculation.from(Reason.NO_FACTORS, amount, amount).asIs());
    }
}
