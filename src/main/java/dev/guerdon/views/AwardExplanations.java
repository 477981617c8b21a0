package dev.guerdon.views;

import dev.guerdon.contract.model.FormulaStep;
import dev.guerdon.contract.model.ModifierPercents;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.progression.Award;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How an award came to its amount, as the contract shows it. */
public final class AwardExplanations {
    private AwardExplanations() {}

    public static List<FormulaStep> steps(Award.Result result) {
        return result.steps().stream().map(AwardExplanations::step).toList();
    }

    private static FormulaStep step(Award.Worked worked) {
        Formula formula = worked.step().formula();
        Map<String, BigDecimal> values = new LinkedHashMap<>();
        for (int slot = 0; slot < worked.values().size(); slot++) {
            values.put(formula.names().get(slot), worked.values().get(slot).shown());
        }
        return new FormulaStep(
                worked.step().name(),
                formula.text(),
                values,
                formula.filledIn(values),
                worked.result().shown(),
                worked.result().toString());
    }

    public static @Nullable ModifierPercents percents(@Nullable Boost boost) {
        return boost == null
                ? null
                : new ModifierPercents()
                        .xpPercent(boost.xpPercent())
                        .goldPercent(boost.goldPercent())
                        .dropPercent(boost.dropPercent());
    }

    public static String text(Award.Result result, Language language) {
        Fraction last = result.steps().get(result.steps().size() - 1).result();
        BigDecimal percent = result.occasion().boost().changedXpPercent();
        Phrase gives = percent == null || last.signum() <= 0
                ? Phrase.of("levels.lastStep", last)
                : Phrase.of("levels.boostedStep", last, percent, result.boosted());
        return Wording.in(
                language,
                last.signum() < 0
                        ? Phrase.of("levels.paidNothing", gives)
                        : result.boosted().isWhole()
                                ? Phrase.of("levels.paidAsIs", gives, result.amount())
                                : Phrase.of("levels.paidRounded", gives, result.amount()));
    }
}
