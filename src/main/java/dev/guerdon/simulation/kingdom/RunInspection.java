package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.BountyPanel;
import dev.guerdon.contract.model.BountySettlement;
import dev.guerdon.contract.model.FlagAim;
import dev.guerdon.contract.model.InspectedFlag;
import dev.guerdon.contract.model.KingdomInspection;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.Panel;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.views.BountyPreviews;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run stopped at a tick, as a player would see it in a live kingdom. */
final class RunInspection {
    private RunInspection() {}

    static KingdomInspection of(RunSetup setup, long seed, long number, int tick, @Nullable FlagAim aim) {
        if (tick > setup.world().ticks) {
            throw Refusal.againstRules(
                    "/tick",
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("simulation.pastLastTick", setup.world().ticks));
        }
        KingdomRun run = new KingdomRun(setup, seed, number);
        while (run.game().tick() < tick) {
            run.advance();
        }
        Ruleset ruleset = setup.ruleset();
        List<InspectedFlag> flags = run.kingdom().state().bounties().stream()
                .map(bounty -> new InspectedFlag(
                        RecordJson.convert(Panel.of(run.kingdom(), ruleset.bounties(), bounty.id()), BountyPanel.class)
                                .id(run.flagId(bounty.id())),
                        RecordJson.convert(run.cancellation(bounty.id()).value(), BountySettlement.class)
                                .bounty(run.flagId(bounty.id()))))
                .toList();
        return new KingdomInspection(ruleset.ref(), ruleset.draft(), Long.toString(seed), (long) tick, flags)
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
}
