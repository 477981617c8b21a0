package dev.guerdon.rules.xp;

import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.xp.Step.Reason;
import java.util.Optional;

/**
 * The two cases in which a base amount is final, for actor and target alike: it is 0, or its source has factors
 * switched off. No level gap, factor or minimum applies then.
 */
final class FinalAmount {
    private FinalAmount() {}

    static Optional<Gain> of(XpRules.Source source, long amount, Boost boost) {
        if (amount == 0) {
            return Optional.of(Calculation.from(Reason.SOURCE_OFF, 0).asIs());
        }
        return source.factors()
                ? Optional.empty()
                : Optional.of(
                        Calculation.from(Reason.NO_FACTORS, amount, amount).fixed(boost));
    }
}
