package dev.guerdon.simulation.impact;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.contract.model.ImpactReport;
import dev.guerdon.contract.model.ImpactWarning;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.loot.ExactOdds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** What going from one set of rules to another changes. Only the sections that differ are looked at. */
final class Impact {
    private final Ruleset before;
    private final Ruleset after;
    private final int limit;
    private final Language language;
    private final List<DraftWarning> draftWarnings = new ArrayList<>();

    Impact(Ruleset before, Ruleset after, int limit, Language language) {
        this.before = before;
        this.after = after;
        this.limit = limit;
        this.language = language;
    }

    ImpactReport report(BountyImpact bountyImpact) {
        ChangeRanking xp = section("xp", false, ranking -> XpImpact.assess(before.xp(), after.xp(), ranking));
        ChangeRanking progression = new ChangeRanking(limit);
        draftWarnings.addAll(
                new ProgressionImpact(before, after, ExactOdds.meter(after, bountyImpact.allowance()), progression)
                        .assess());
        ChangeRanking lootTotals = new ChangeRanking(limit);
        ChangeRanking loot = section(
                "loot",
                !before.progression().lookups().equals(after.progression().lookups()),
                ranking -> new LootImpact(before, after, bountyImpact.allowance()).assess(ranking, lootTotals));
        ChangeRanking bounties = section("bounties", false, ranking -> bountyImpact.assess(before, after, ranking));
        // Awards read monsters, and scales read lookups, so a change to either section may show in the other.
        boolean eitherShows = !progression.isEmpty() || !loot.isEmpty();
        warnUnless("xp", !xp.isEmpty());
        warnUnless("progression", eitherShows);
        warnUnless("loot", eitherShows);
        warnUnless("bounties", !bounties.isEmpty());
        SubjectNames names = new SubjectNames(before, after);
        boolean hasProgression = before.rules().document().has("progression")
                || after.rules().document().has("progression");
        List<ImpactWarning> warnings = draftWarnings.stream()
                .sorted(Comparator.comparing(DraftWarning::kind))
                .limit(Fault.MAX_LISTED)
                .map(warning -> warning.in(language))
                .toList();
        return new ImpactReport(
                        after.ref(),
                        after.draft(),
                        before.ref(),
                        before.draft(),
                        Long.toString(bountyImpact.seed()),
                        warnings,
                        xp.in(language, names),
                        loot.in(language, names),
                        bounties.in(language, names))
                .progression(hasProgression ? progression.in(language, names) : null)
                .lootTotals(lootTotals.in(language, names));
    }

    private ChangeRanking section(String name, boolean evenIfSame, Function<ChangeRanking, List<DraftWarning>> assess) {
        JsonNode was = before.rules().document().get(name);
        JsonNode is = after.rules().document().get(name);
        ChangeRanking ranking = new ChangeRanking(limit);
        if (was != null && is != null && (evenIfSame || !was.equals(is))) {
            draftWarnings.addAll(assess.apply(ranking));
        }
        return ranking;
    }

    private void warnUnless(String section, boolean showsAChange) {
        JsonNode was = before.rules().document().get(section);
        JsonNode is = after.rules().document().get(section);
        if (was != null && (is == null || (!showsAChange && !was.equals(is)))) {
            draftWarnings.add(new DraftWarning(
                    is == null ? DraftWarning.Kind.SECTION_REMOVED : DraftWarning.Kind.CHANGE_NOT_MEASURED,
                    "/" + section,
                    List.of(Phrase.label(section))));
        }
    }
}
