package dev.guerdon.simulation.loot;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.LootOddsApi;
import dev.guerdon.contract.model.LootOdds;
import dev.guerdon.contract.model.LootOddsRequest;
import dev.guerdon.contract.model.LootSource;
import dev.guerdon.contract.model.LootSources;
import dev.guerdon.contract.model.LootSourcesRequest;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.WorkAllowance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestResponse;

/** Calculates exact drop odds under any ruleset version or draft. */
@Blocking
public class LootOddsResource implements LootOddsApi {
    private final Drafts drafts;
    private final HeavyWork heavyWork;
    private final CurrentCaller caller;

    LootOddsResource(Drafts drafts, HeavyWork heavyWork, CurrentCaller caller) {
        this.drafts = drafts;
        this.heavyWork = heavyWork;
        this.caller = caller;
    }

    @Override
    public Uni<RestResponse<LootOdds>> getLootOdds(LootOddsRequest request) {
        Quarry quarry = Quarry.of(request.getMonster(), request.getTable())
                .facing(request.getLevel(), request.getPartySize(), request.getModifiers());
        WorkAllowance allowance = WorkAllowance.of(caller.get());
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> {
                    quarry.requireIn(rulesets);
                    WantedDrop wanted =
                            request.getWanted() == null ? null : LootQuestions.wanted(rulesets, request.getWanted());
                    return heavyWork.run(() -> rulesets.answer(
                            ruleset -> new ExactOdds(ruleset, allowance).of(quarry, wanted), ExactOdds::compared));
                })
                .chain(Answers::ok);
    }

    @Override
    public Uni<RestResponse<LootSources>> findLootSources(LootSourcesRequest request) {
        Circumstances circumstances =
                Quarry.circumstances(request.getLevel(), request.getPartySize(), request.getModifiers());
        WorkAllowance allowance = WorkAllowance.of(caller.get());
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> {
                    WantedDrop wanted = LootQuestions.wanted(rulesets, request.getWanted());
                    return heavyWork.run(() -> best(
                            request.getLimit(),
                            rulesets.answer(
                                    ruleset -> sources(
                                            ruleset, new ExactOdds(ruleset, allowance).sources(wanted, circumstances)),
                                    LootOddsResource::compared)));
                })
                .chain(Answers::ok);
    }

    private static LootSources sources(Ruleset ruleset, List<LootSource> all) {
        return new LootSources(ruleset.ref(), ruleset.draft(), all.size(), all);
    }

    private static LootSources compared(LootSources main, LootSources other) {
        Map<String, Double> differences = AnswerNumbers.combine(
                chances(main), chances(other), 0.0, (ours, theirs) -> AnswerNumbers.tidy(ours - theirs));
        Stream.concat(main.getSources().stream(), other.getSources().stream())
                .forEach(source -> source.chanceDifference(differences.get(source.getMonster())));
        return main.comparison(other);
    }

    private static Map<String, Double> chances(LootSources side) {
        return side.getSources().stream()
                .collect(Collectors.toMap(
                        LootSource::getMonster, source -> source.getOdds().getChance()));
    }

    private static LootSources best(int limit, LootSources all) {
        return all.sources(all.getSources().stream().limit(limit).toList())
                .comparison(all.getComparison() == null ? null : best(limit, all.getComparison()));
    }
}
