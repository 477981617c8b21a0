package dev.guerdon.simulation.kingdom;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.KingdomSimulationApi;
import dev.guerdon.contract.model.KingdomInspection;
import dev.guerdon.contract.model.KingdomInspectionRequest;
import dev.guerdon.contract.model.KingdomMergeRequest;
import dev.guerdon.contract.model.KingdomReplay;
import dev.guerdon.contract.model.KingdomReplayRequest;
import dev.guerdon.contract.model.KingdomSample;
import dev.guerdon.contract.model.KingdomSimulationRequest;
import dev.guerdon.contract.model.RewardSearch;
import dev.guerdon.contract.model.RewardSearchRequest;
import dev.guerdon.contract.model.SimulatedWorld;
import dev.guerdon.contract.model.WorldPresets;
import dev.guerdon.platform.Entropy;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.simulation.RangeMerge;
import dev.guerdon.simulation.WorkAllowance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestResponse;

/** Simulates kingdoms under any ruleset version or draft. */
@Blocking
public class KingdomSimulationResource implements KingdomSimulationApi {
    private final Drafts drafts;
    private final HeavyWork heavyWork;
    private final MemoryBudget memory;
    private final CurrentCaller caller;
    private final Entropy entropy;

    KingdomSimulationResource(
            Drafts drafts, HeavyWork heavyWork, MemoryBudget memory, CurrentCaller caller, Entropy entropy) {
        this.drafts = drafts;
        this.heavyWork = heavyWork;
        this.memory = memory;
        this.caller = caller;
        this.entropy = entropy;
    }

    @Override
    public Uni<RestResponse<KingdomSample>> simulateKingdom(KingdomSimulationRequest request) {
        long seed = entropy.seedUnless(request.getSeed());
        SimulatedWorld given = Presets.resolve(request.getPreset(), request.getWorld());
        WorkAllowance allowance = allowance();
        World world = new World(given, allowance);
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> {
                    KingdomSamples.requireAllowed(world, rulesets, request.getRuns(), 1, allowance);
                    String fingerprint = RangeMerge.fingerprint(rulesets, seed + RecordJson.write(given));
                    long first = request.getFirstRun();
                    int runs = request.getRuns();
                    return answer(
                            rulesets,
                            world,
                            setups -> setups.size() == 1
                                    ? KingdomSamples.play(setups.get(0), fingerprint, seed, first, runs, heavyWork)
                                    : KingdomSamples.compare(
                                            setups.get(0), setups.get(1), fingerprint, seed, first, runs, heavyWork));
                });
    }

    @Override
    public Uni<RestResponse<KingdomSample>> mergeKingdomSamples(KingdomMergeRequest request) {
        return heavyWork.run(() -> KingdomSamples.merge(request.getParts())).chain(Answers::ok);
    }

    @Override
    public Uni<RestResponse<KingdomReplay>> replayKingdomRun(KingdomReplayRequest request) {
        long seed = entropy.seedUnless(request.getSeed());
        World world = new World(Presets.resolve(request.getPreset(), request.getWorld()), allowance());
        memory.reserve(
                RunRecorder.bytesFor(world, request.getTicksPerFrame()) * (request.getCompareTo() == null ? 1 : 2));
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> answer(
                        rulesets,
                        world,
                        setup -> RunRecorder.replay(setup, seed, request.getRun(), request.getTicksPerFrame()),
                        KingdomReplay::comparison));
    }

    @Override
    public Uni<RestResponse<KingdomInspection>> inspectKingdomRun(KingdomInspectionRequest request) {
        long seed = entropy.seedUnless(request.getSeed());
        World world = new World(Presets.resolve(request.getPreset(), request.getWorld()), allowance());
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> answer(
                        rulesets,
                        world,
                        setup -> RunInspection.of(setup, seed, request.getRun(), request.getTick(), request.getAim()),
                        KingdomInspection::comparison));
    }

    @Override
    public Uni<RestResponse<RewardSearch>> searchReward(RewardSearchRequest request) {
        LeastRewardSearch search = new LeastRewardSearch(
                request.getFlag(),
                request.getProbability(),
                request.getStep(),
                request.getMaxReward(),
                request.getRuns(),
                entropy.seedUnless(request.getSeed()));
        World world = new World(Presets.resolve(request.getPreset(), request.getWorld()), allowance());
        WorkAllowance allowance = allowance();
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .invoke(rulesets -> search.requireAllowed(world, rulesets, allowance))
                .chain(rulesets -> answer(rulesets, world, setup -> search.search(setup, heavyWork), search::compared));
    }

    @Override
    public Uni<RestResponse<WorldPresets>> getWorldPresets() {
        return Answers.ok(new WorldPresets(Presets.all()));
    }

    private WorkAllowance allowance() {
        return WorkAllowance.of(caller.get());
    }

    private <T> Uni<RestResponse<T>> answer(
            Drafts.Pair rulesets, World world, Function<RunSetup, T> play, BinaryOperator<T> compared) {
        return answer(
                rulesets,
                world,
                setups -> setups.stream().map(play).reduce(compared).orElseThrow());
    }

    /** The world is checked against both rulesets before either is played, so that a refusal comes early. */
    private <T> Uni<RestResponse<T>> answer(Drafts.Pair rulesets, World world, Function<List<RunSetup>, T> play) {
        return heavyWork
                .run(() -> {
                    List<RunSetup> setups = rulesets.both().stream()
                            .map(ruleset -> RunSetup.of(world, ruleset))
                            .toList();
                    return play.apply(setups);
                })
                .chain(Answers::ok);
    }
}
