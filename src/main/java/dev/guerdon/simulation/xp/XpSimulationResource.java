package dev.guerdon.simulation.xp;

import dev.guerdon.contract.api.XpSimulationApi;
import dev.guerdon.contract.model.ActionPointCurve;
import dev.guerdon.contract.model.ActionPointCurveRequest;
import dev.guerdon.contract.model.LevelGrid;
import dev.guerdon.contract.model.LevelGridRequest;
import dev.guerdon.contract.model.ModifierPercents;
import dev.guerdon.contract.model.RulesetChoice;
import dev.guerdon.contract.model.XpSimulation;
import dev.guerdon.contract.model.XpSimulationBatch;
import dev.guerdon.contract.model.XpSimulationBatchRequest;
import dev.guerdon.contract.model.XpSimulationRequest;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.rules.xp.ScenarioCheck;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.views.AwardRequests;
import dev.guerdon.views.ScenarioRequests;
import dev.guerdon.views.XpExplanations;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The experience simulator. One scenario is answered on the event loop, and many on the pool for heavy work. */
public class XpSimulationResource implements XpSimulationApi {
    /** The heap bytes that one result or grid cell takes until the answer is sent, roughly. */
    private static final long RESULT_BYTES = 300;

    private final Drafts drafts;
    private final MemoryBudget memory;
    private final HeavyWork heavyWork;
    private final CurrentRequest current;

    XpSimulationResource(Drafts drafts, HeavyWork heavyWork, MemoryBudget memory, CurrentRequest current) {
        this.current = current;
        this.memory = memory;
        this.drafts = drafts;
        this.heavyWork = heavyWork;
    }

    @Override
    public Uni<RestResponse<XpSimulation>> simulateXp(XpSimulationRequest request, @Nullable String acceptLanguage) {
        Scenario scenario = boosted(ScenarioRequests.read(request.getScenario(), "/scenario"), request.getModifiers());
        Language language = Language.preferred(acceptLanguage);
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .map(rulesets -> {
                    ScenarioRequests.checkOne(rulesets, scenario);
                    return Answers.in(language, SimulationAnswers.of(rulesets, scenario, new XpExplanations(language)));
                });
    }

    /** Blocking, so that a long answer is written as the caller reads it, and off the event loop. */
    @Override
    @Blocking
    public Uni<RestResponse<XpSimulationBatch>> simulateXpBatch(
            XpSimulationBatchRequest request, @Nullable String acceptLanguage) {
        current.forgetBody();
        List<Scenario> scenarios = ScenarioRequests.readAll(
                request.getScenarios(), "/scenarios", AwardRequests.boost(request.getModifiers()));
        Language language = Language.preferred(acceptLanguage);
        XpExplanations shown = new XpExplanations(request.getExplain() ? language : null);
        memory.reserve(RESULT_BYTES * scenarios.size() * sides(request.getCompareTo()));
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> heavyWork.run(() -> {
                    ScenarioRequests.check(
                            rulesets,
                            rules -> ScenarioRequests.faultsOfEach(
                                    scenarios, "/scenarios", scenario -> ScenarioCheck.faults(rules, scenario)));
                    List<XpSimulation> results =
                            asNeeded(scenarios, scenario -> SimulationAnswers.of(rulesets, scenario, shown));
                    if (!request.getExplain()) {
                        results = List.copyOf(results);
                    }
                    return Answers.in(
                            language,
                            new XpSimulationBatch(
                                    rulesets.main().ref(), rulesets.main().draft(), results));
                }));
    }

    @Override
    @Blocking
    public Uni<RestResponse<LevelGrid>> simulateLevelGrid(LevelGridRequest request) {
        Scenario scenario = boosted(ScenarioRequests.read(request.getScenario(), "/scenario"), request.getModifiers());
        int targetLevel = scenario.target() instanceof Scenario.Living living ? living.level() : 1;
        Range actorLevels =
                GridAnswers.range(request.getActorLevels(), scenario.actor().level(), "/actorLevels");
        Range targetLevels = GridAnswers.range(request.getTargetLevels(), targetLevel, "/targetLevels");
        memory.reserve(RESULT_BYTES * actorLevels.size() * targetLevels.size() * sides(request.getCompareTo()));
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .invoke(rulesets -> ScenarioRequests.checkOne(rulesets, scenario))
                .chain(rulesets -> heavyWork.run(() -> GridAnswers.of(rulesets, scenario, actorLevels, targetLevels)))
                .chain(Answers::ok);
    }

    @Override
    @Blocking
    public Uni<RestResponse<ActionPointCurve>> simulateActionPointCurve(ActionPointCurveRequest request) {
        Scenario scenario = boosted(ScenarioRequests.read(request.getScenario(), "/scenario"), request.getModifiers());
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .invoke(rulesets -> ScenarioRequests.checkOne(rulesets, scenario))
                .chain(rulesets ->
                        heavyWork.run(() -> CurveAnswers.of(rulesets, scenario, request.getMaxActionPoints())))
                .chain(Answers::ok);
    }

    private static Scenario boosted(Scenario scenario, @Nullable ModifierPercents modifiers) {
        Boost boost = AwardRequests.boost(modifiers);
        return scenario.withBoosts(boost, boost);
    }

    private static long sides(@Nullable RulesetChoice compareTo) {
        return compareTo == null ? 1 : 2;
    }

    /**
     * A lazy list. Explanations are ten times the size of their results, so each is computed as the response is
     * written, and then dropped.
     */
    private static List<XpSimulation> asNeeded(List<Scenario> scenarios, Function<Scenario, XpSimulation> simulate) {
        return new AbstractList<>() {
            @Override
            public XpSimulation get(int index) {
                HeavyWork.stopIfAbandoned();
                return simulate.apply(scenarios.get(index));
            }

            @Override
            public int size() {
                return scenarios.size();
            }
        };
    }
}
