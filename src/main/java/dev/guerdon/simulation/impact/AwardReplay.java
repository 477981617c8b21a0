package dev.guerdon.simulation.impact;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.BeforeAndAfter;
import dev.guerdon.contract.model.ChangedAward;
import dev.guerdon.contract.model.ReplayedAwards;
import dev.guerdon.live.xp.XpAwarded;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.xp.Experience;
import dev.guerdon.rules.xp.Outcome;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.rules.xp.ScenarioCheck;
import dev.guerdon.rules.xp.XpRules;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.views.ScenarioRequests;
import java.util.ArrayList;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Recomputes recorded XP awards from their scenarios under other rules, and sums up what changes. */
final class AwardReplay {
    private record Amounts(long actorXp, long targetXp, long coins) {}

    private final Drafts.Pair rulesets;
    private final int limit;
    private final ReplayedAwards summary = new ReplayedAwards(
            0L,
            0L,
            0L,
            ReplayTotals.none(),
            ReplayTotals.none(),
            ReplayTotals.none(),
            new TreeMap<>(),
            new ArrayList<>());

    AwardReplay(Drafts.Pair rulesets, int limit) {
        this.rulesets = rulesets;
        this.limit = limit;
    }

    void replay(long number, XpAwarded event) {
        Scenario scenario = ScenarioRequests.read(event.scenario(), "")
                .withBoosts(
                        Boost.of(event.actorXpPercent(), null, null), Boost.of(event.targetXpPercent(), null, null));
        boolean targetIsPaid = event.target() != null;
        Amounts before = rulesets.other() == null
                ? new Amounts(event.actorXp(), requireNonNullElse(event.targetXpDue(), 0L), event.coinsTransferred())
                : under(rulesets.other(), scenario, targetIsPaid);
        Amounts after = under(rulesets.main(), scenario, targetIsPaid);
        if (before == null || after == null) {
            summary.skipped(summary.getSkipped() + 1);
            return;
        }
        ChangedAward award = new ChangedAward(
                number,
                event.actor(),
                new BeforeAndAfter(before.actorXp(), after.actorXp()),
                new BeforeAndAfter(before.targetXp(), after.targetXp()),
                new BeforeAndAfter(before.coins(), after.coins()));
        summary.replayed(summary.getReplayed() + 1)
                .actorXp(ReplayTotals.plus(summary.getActorXp(), award.getActorXp()))
                .targetXp(ReplayTotals.plus(summary.getTargetXp(), award.getTargetXp()))
                .coins(ReplayTotals.plus(summary.getCoins(), award.getCoins()))
                .getActorXpByRace()
                .merge(scenario.actor().race(), award.getActorXp(), ReplayTotals::plus);
        if (!before.equals(after)) {
            summary.changed(summary.getChanged() + 1);
            if (summary.getExamples().size() < limit) {
                summary.getExamples().add(award);
            }
        }
    }

    private static @Nullable Amounts under(Ruleset ruleset, Scenario scenario, boolean targetIsPaid) {
        XpRules rules = ruleset.rules().xp();
        if (rules == null || !ScenarioCheck.faults(rules, scenario).isEmpty()) {
            return null;
        }
        Outcome outcome = Experience.of(rules, scenario);
        return new Amounts(
                outcome.actor().amount(),
                targetIsPaid ? requireNonNull(outcome.target()).amount() : 0,
                outcome.coinsTransferred());
    }

    ReplayedAwards summary() {
        return summary;
    }
}
