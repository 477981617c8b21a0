package dev.guerdon.simulation.impact;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.guerdon.contract.model.BeforeAndAfter;
import dev.guerdon.contract.model.ReplayedTrackAwards;
import dev.guerdon.live.loot.KillOutcome;
import dev.guerdon.live.xp.AwardPaid;
import dev.guerdon.rules.formula.Work;
import dev.guerdon.rules.loot.Monster;
import dev.guerdon.rules.loot.Prey;
import dev.guerdon.rules.progression.Award;
import dev.guerdon.rules.progression.AwardAmount;
import dev.guerdon.rules.progression.ProgressionRules;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Calculates recorded awards of the progression section again under other rules, and sums up what changes. */
final class TrackAwardReplay {
    private final Drafts.Pair rulesets;
    private final ReplayedTrackAwards summary = new ReplayedTrackAwards(0L, 0L, 0L, new TreeMap<>(), new TreeMap<>());

    TrackAwardReplay(Drafts.Pair rulesets) {
        this.rulesets = rulesets;
    }

    void replay(AwardPaid event) {
        compare(List.of(new AwardAmount(event.award(), event.track(), event.amount())), ruleset -> {
            Award award = ruleset.progression().awards().get(event.award());
            if (award == null) {
                return null;
            }
            Map<String, Fraction> inputs =
                    AnswerNumbers.each(requireNonNullElse(event.inputs(), Map.of()), Fraction::of);
            Award.Occasion occasion = Award.Occasion.at(
                    event.levelBefore(), 1, monster(ruleset, event.monster()), Boost.of(event.xpPercent(), null, null));
            return List.of(AwardAmount.of(award.calculate(occasion.withInputs(inputs), new Work(Work.OF_ONE_PAYMENT))));
        });
    }

    /** A kill from before its rules had awards counts as made by members at the first level. */
    void replay(KillOutcome kill) {
        KillOutcome.Awarded recorded = requireNonNullElseGet(
                kill.awarded(),
                () -> new KillOutcome.Awarded(
                        Collections.nCopies(kill.circumstances().partySize(), new KillOutcome.Member(Map.of(), null)),
                        List.of()));
        List<ProgressionRules.Member> members = recorded.members().stream()
                .map(member ->
                        new ProgressionRules.Member("", member.levels(), Boost.of(member.xpPercent(), null, null)))
                .toList();
        if (kill.awarded() != null
                || rulesets.both().stream()
                        .anyMatch(side -> !side.progression().onKill().isEmpty())) {
            compare(recorded.amounts(), ruleset -> {
                Prey monster = monster(ruleset, kill.monster());
                return monster == null
                        ? null
                        : ruleset.progression().ofKill(monster, members).stream()
                                .map(earned -> AwardAmount.of(earned.result()))
                                .toList();
            });
        }
    }

    private static @Nullable Prey monster(Ruleset ruleset, @Nullable String key) {
        Monster monster = key == null || ruleset.rules().loot() == null
                ? null
                : ruleset.loot().monsters().get(key);
        return key == null || monster == null ? null : new Prey(key, monster);
    }

    /** {@code under} gives null for rules that lack the award or the monster. */
    private void compare(List<AwardAmount> recorded, Function<Ruleset, @Nullable List<AwardAmount>> under) {
        List<AwardAmount> before = rulesets.other() == null ? recorded : attempt(under, rulesets.other());
        List<AwardAmount> after = attempt(under, rulesets.main());
        if (before == null || after == null) {
            summary.skipped(summary.getSkipped() + 1);
            return;
        }
        summary.replayed(summary.getReplayed() + 1).changed(summary.getChanged() + (before.equals(after) ? 0 : 1));
        before.forEach(paid -> count(paid, new BeforeAndAfter(paid.amount(), 0L)));
        after.forEach(paid -> count(paid, new BeforeAndAfter(0L, paid.amount())));
    }

    private static @Nullable List<AwardAmount> attempt(
            Function<Ruleset, @Nullable List<AwardAmount>> under, Ruleset ruleset) {
        try {
            return under.apply(ruleset);
        } catch (Incalculable failure) {
            return null;
        }
    }

    private void count(AwardAmount paid, BeforeAndAfter xp) {
        summary.getTracks().merge(paid.track(), xp, ReplayTotals::plus);
        summary.getAwards().merge(paid.award(), xp, ReplayTotals::plus);
    }

    /** Null if there were none, as in an answer. */
    @Nullable
    ReplayedTrackAwards summary() {
        return summary.getReplayed() + summary.getSkipped() == 0 ? null : summary;
    }
}
