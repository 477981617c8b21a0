package dev.guerdon.simulation.loot;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.PityApi;
import dev.guerdon.contract.model.ChanceByTry;
import dev.guerdon.contract.model.ChanceByTryRequest;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.simulation.WorkAllowance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;

/** The chance of a drop on each try, under any version or draft. */
@Blocking
public class PityResource implements PityApi {
    private final Drafts drafts;
    private final HeavyWork heavyWork;
    private final CurrentCaller caller;

    PityResource(Drafts drafts, HeavyWork heavyWork, CurrentCaller caller) {
        this.drafts = drafts;
        this.heavyWork = heavyWork;
        this.caller = caller;
    }

    @Override
    public Uni<RestResponse<ChanceByTry>> getChanceByTry(ChanceByTryRequest request) {
        Quarry quarry = Quarry.of(request.getMonster(), request.getTable())
                .facing(request.getLevel(), request.getPartySize(), request.getModifiers());
        WorkAllowance allowance = WorkAllowance.of(caller.get());
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> {
                    quarry.requireIn(rulesets);
                    WantedDrop wanted = LootQuestions.wanted(rulesets, request.getWanted());
                    return heavyWork.run(() -> rulesets.answer(
                            ruleset -> new ExactOdds(ruleset, allowance).byTry(quarry, wanted, request.getTries()),
                            ChanceByTry::comparison));
                })
                .chain(Answers::ok);
    }
}
