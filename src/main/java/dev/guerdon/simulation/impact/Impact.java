package dev.guerdon.simulation.impact;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.contract.model.ImpactChanges;
import dev.guerdon.contract.model.ImpactReport;
import dev.guerdon.contract.model.ImpactWarning;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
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
        ImpactChanges xp = section("xp", ranking -> XpImpact.assess(before.xp(), after.xp(), ranking));
        ChangeRanking lootTotals = new ChangeRanking(limit);
        ImpactChanges loot = section(
                "loot", ranking -> new LootImpact(before, after, bountyImpact.allowance()).assess(ranking, lootTotals));
        ImpactChanges bounties = section("bounties", ranking -> bountyImpact.assess(before, after, ranking));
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
                        xp,
                        loot,
                        bounties)
                .lootTotals(lootTotals.in(language, new SubjectNames(before, after)));
    }

    private ImpactChanges section(String name, Function<ChangeRanking, List<DraftWarning>> assess) {
        JsonNode was = before.rules().document().get(name);
        JsonNode is = after.rules().document().get(name);
        ChangeRanking ranking = new ChangeRanking(limit);
        if (was != null && is == null) {
            draftWarnings.add(
                    new DraftWarning(DraftWarning.Kind.SECTION_REMOVED, "/" + name, List.of(Phrase.label(name))));
        } else if (was != null && !was.equals(is)) {
            draftWarnings.addAll(assess.apply(ranking));
            if (ranking.isEmpty()) {
                draftWarnings.add(new DraftWarning(
                        DraftWarning.Kind.CHANGE_NOT_MEASURED, "/" + name, List.of(Phrase.label(name))));
            }
        }
        return ranking.in(language, new SubjectNames(before, after));
    }
}
