package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.BountyPanel;
import dev.guerdon.contract.model.BountySettlement;
import dev.guerdon.contract.model.FlagAim;
import dev.guerdon.contract.model.HeroJudgement;
import dev.guerdon.contract.model.InspectedFlag;
import dev.guerdon.contract.model.KingdomInspection;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.bounty.Panel;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.views.BountyPreviews;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run stopped at a tick, as a player would see it in a live kingdom. */
final class RunInspection {
    private RunInspection() {}

    static KingdomInspection of(RunSetup setup, long seed, long number, int tick, @Nullable FlagAim aim) {
        if (tick > setup.world().ticks) {
            throw Refusal.againstRules(
                    "/tick", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("simulation.pastLastTick", setup.world().ticks));
        }
        KingdomRun run = new KingdomRun(setup, seed, number);
        while (run.game().tick() < tick) {
            run.advance();
        }
        Ruleset ruleset = setup.ruleset();
        List<InspectedFlag> flags = run.kingdom().state().bounties().stream()
                .map(bounty -> inspected(run, ruleset.bounties(), bounty.id()))
                .toList();
        return new KingdomInspection(ruleset.ref(), ruleset.draft(), Long.toString(seed), (long) tick, flags)
                .refusals(run.refusalsAfter(0))
                .preview(
                        aim == null
                                ? null
                                : BountyPreviews.of(
                                        run.kingdom(),
                                        ruleset,
                                        Bounty.Type.valueOf(aim.getType().name()),
                                        World.point(aim.getPosition()),
                                        aim.getReward()));
    }

    private static InspectedFlag inspected(KingdomRun run, BountyRules rules, String bounty) {
        Map<String, HeroJudgement> holders = AnswerNumbers.each(
                Panel.judgementsOfHolders(run.kingdom(), rules, bounty),
                judgement -> RecordJson.convert(judgement, HeroJudgement.class));
        return new InspectedFlag(
                        RecordJson.convert(Panel.of(run.kingdom(), rules, bounty), BountyPanel.class)
                                .id(run.flagId(bounty)),
                        RecordJson.convert(run.cancellation(bounty).value(), BountySettlement.class)
                                .bounty(run.flagId(bounty)))
                .holders(holders.isEmpty() ? null : holders);
    }
}
