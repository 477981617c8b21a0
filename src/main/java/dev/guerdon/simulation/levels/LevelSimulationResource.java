package dev.guerdon.simulation.levels;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.LevelSimulationApi;
import dev.guerdon.contract.model.AwardGrid;
import dev.guerdon.contract.model.AwardGridRequest;
import dev.guerdon.contract.model.AwardSimulation;
import dev.guerdon.contract.model.AwardSimulationRequest;
import dev.guerdon.contract.model.HuntedMonster;
import dev.guerdon.contract.model.LevelCurve;
import dev.guerdon.contract.model.LevelCurveRequest;
import dev.guerdon.contract.model.Levelling;
import dev.guerdon.contract.model.LevellingRequest;
import dev.guerdon.contract.model.LevellingRow;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.formula.Work;
import dev.guerdon.rules.progression.Award;
import dev.guerdon.rules.progression.KillsToLevel;
import dev.guerdon.rules.progression.Track;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.WorkAllowance;
import dev.guerdon.views.AwardExplanations;
import dev.guerdon.views.AwardRequests;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Level curves and awards, under any version or draft. */
public class LevelSimulationResource implements LevelSimulationApi {
    /** About a second of work. */
    private static final long MAX_STEPS = 20_000_000;

    private final Drafts drafts;
    private final HeavyWork heavyWork;
    private final MemoryBudget memory;
    private final CurrentCaller caller;

    LevelSimulationResource(Drafts drafts, HeavyWork heavyWork, MemoryBudget memory, CurrentCaller caller) {
        this.drafts = drafts;
        this.heavyWork = heavyWork;
        this.memory = memory;
        this.caller = caller;
    }

    @Override
    public Uni<RestResponse<LevelCurve>> simulateLevels(LevelCurveRequest request) {
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .map(rulesets -> rulesets.answer(
                        ruleset -> {
                            Track track = AwardRequests.track(ruleset, request.getTrack());
                            return new LevelCurve(
                                    ruleset.ref(), ruleset.draft(), track.key(), track.firstLevel(), track.totals());
                        },
                        LevelCurve::comparison))
                .chain(Answers::ok);
    }

    /** Blocking, since the largest formulas take longer than the event loop may be held. */
    @Override
    @Blocking
    public Uni<RestResponse<AwardSimulation>> simulateAward(
            AwardSimulationRequest request, @Nullable String acceptLanguage) {
        Language language = Language.preferred(acceptLanguage);
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> heavyWork.run(() ->
                        rulesets.answer(ruleset -> award(ruleset, request, language), AwardSimulation::comparison)))
                .map(answer -> Answers.in(language, answer));
    }

    private static AwardSimulation award(Ruleset ruleset, AwardSimulationRequest request, Language language) {
        Award award = AwardRequests.award(ruleset, request.getAward());
        int level = requireNonNullElse(request.getLevel(), award.track().firstLevel());
        int partySize = requireNonNullElse(request.getPartySize(), 1);
        Award.Occasion occasion = new Award.Occasion(
                level,
                partySize,
                requireNonNullElse(request.getPartyLevels(), level * partySize),
                AwardRequests.monsterOf(ruleset, award, request.getMonster()),
                AwardRequests.inputs(award, request.getInputs()),
                AwardRequests.boost(request.getModifiers()));
        Award.Result result = award.calculate(occasion, new Work(Work.OF_ONE_PAYMENT));
        return new AwardSimulation(
                ruleset.ref(),
                ruleset.draft(),
                award.key(),
                award.track().key(),
                result.amount(),
                AwardExplanations.steps(result),
                AwardExplanations.text(result, language));
    }

    @Override
    @Blocking
    public Uni<RestResponse<AwardGrid>> simulateAwardGrid(AwardGridRequest request) {
        WorkAllowance allowance = WorkAllowance.of(caller.get());
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> {
                    AwardGrids grids = new AwardGrids(request, rulesets.main());
                    memory.reserve(grids.requireAllowed(rulesets, allowance));
                    return heavyWork.run(() -> rulesets.answer(
                            ruleset -> grids.under(ruleset, meter(ruleset, allowance)), AwardGrid::comparison));
                })
                .chain(Answers::ok);
    }

    @Override
    @Blocking
    public Uni<RestResponse<Levelling>> simulateLevelling(LevellingRequest request) {
        WorkAllowance allowance = WorkAllowance.of(caller.get());
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> heavyWork.run(() -> rulesets.answer(
                        ruleset -> levelling(ruleset, request, meter(ruleset, allowance)), Levelling::comparison)))
                .chain(Answers::ok);
    }

    private static Levelling levelling(Ruleset ruleset, LevellingRequest request, LongConsumer spend) {
        Track track = AwardRequests.track(ruleset, request.getTrack());
        List<KillsToLevel.Hunted> mix = new ArrayList<>();
        for (HuntedMonster given : request.getMonsters()) {
            mix.add(new KillsToLevel.Hunted(
                    AwardRequests.monster(ruleset, "/monsters/" + mix.size() + "/monster", given.getMonster()),
                    given.getWeight(),
                    requireNonNullElse(given.getFromLevel(), 0),
                    requireNonNullElse(given.getToLevel(), Integer.MAX_VALUE)));
        }
        KillsToLevel found = KillsToLevel.of(
                ruleset.progression(),
                track,
                new KillsToLevel.Hunt(
                        mix,
                        requireNonNullElse(request.getPartySize(), 1),
                        AwardRequests.boost(request.getModifiers())),
                spend);
        List<LevellingRow> rows = found.levels().stream()
                .map(row -> new LevellingRow(
                        row.level(),
                        row.total(),
                        AnswerNumbers.tidy(row.xpPerKill().doubleValue()),
                        row.kills(),
                        AnswerNumbers.tidy(row.kills() / request.getKillsPerHour())))
                .toList();
        return new Levelling(ruleset.ref(), ruleset.draft(), track.key(), rows).stuckAt(found.stuckAt());
    }

    private static LongConsumer meter(Ruleset ruleset, WorkAllowance allowance) {
        return allowance.meter(MAX_STEPS, Phrase.of("levels.gridTooLarge", ruleset.describe()));
    }
}
