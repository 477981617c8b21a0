package dev.guerdon.simulation.xp;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.ProgressionApi;
import dev.guerdon.contract.model.PlayedAction;
import dev.guerdon.contract.model.ProgressionCurves;
import dev.guerdon.contract.model.ProgressionRequest;
import dev.guerdon.contract.model.XpTarget;
import dev.guerdon.platform.Entropy;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.xp.Action;
import dev.guerdon.rules.xp.ScenarioCheck;
import dev.guerdon.rules.xp.XpRules;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.simulation.WorkAllowance;
import dev.guerdon.views.AwardRequests;
import dev.guerdon.views.ScenarioRequests;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jboss.resteasy.reactive.RestResponse;

/** Simulates XP over time under any ruleset version or draft. */
@Blocking
public class ProgressionResource implements ProgressionApi {
    private static final int MAX_RACES = 50;

    private final Drafts drafts;
    private final HeavyWork heavyWork;
    private final CurrentCaller caller;
    private final Entropy entropy;

    ProgressionResource(Drafts drafts, HeavyWork heavyWork, CurrentCaller caller, Entropy entropy) {
        this.drafts = drafts;
        this.heavyWork = heavyWork;
        this.caller = caller;
        this.entropy = entropy;
    }

    @Override
    public Uni<RestResponse<ProgressionCurves>> simulateProgression(ProgressionRequest request) {
        Career career = career(request);
        Progression progression =
                new Progression(career, request.getRuns(), request.getPoints(), entropy.seedUnless(request.getSeed()));
        Function<XpRules, List<String>> races = rules -> request.getRaces() == null
                ? List.copyOf(rules.races().keySet())
                : request.getRaces().stream().distinct().toList();
        WorkAllowance allowance = WorkAllowance.of(caller.get());
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> {
                    ScenarioRequests.check(rulesets, rules -> faults(rules, career, races.apply(rules)));
                    rulesets.both()
                            .forEach(ruleset ->
                                    progression.requireAllowed(ruleset, races.apply(ruleset.xp()), allowance));
                    return heavyWork.run(() -> progression.curves(rulesets, races, heavyWork));
                })
                .chain(Answers::ok);
    }

    private static Career career(ProgressionRequest request) {
        List<Long> levelUps = requireNonNullElse(request.getLevelUps(), List.of());
        for (int i = 1; i < levelUps.size(); i++) {
            if (levelUps.get(i) <= levelUps.get(i - 1)) {
                throw Refusal.invalid("/levelUps/" + i, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("simulation.notRising"));
            }
        }
        List<Career.Played> actions = IntStream.range(0, request.getActions().size())
                .mapToObj(index -> played(request.getActions().get(index), "/actions/" + index))
                .toList();
        return new Career(
                actions,
                request.getDeathsPerCycle(),
                request.getCycles(),
                request.getLevel(),
                levelUps,
                request.getBoughtActionPoints(),
                request.getCamp(),
                request.getPlane(),
                AwardRequests.boost(request.getModifiers()));
    }

    private static Career.Played played(PlayedAction given, String pointer) {
        XpTarget target = given.getTarget();
        boolean follows = target != null && !target.getInert() && target.getLevel() == null;
        if (given.getLevelGap() != null && !follows) {
            throw Refusal.invalid(
                    pointer + "/levelGap", Fault.Kind.NOT_ALLOWED, Phrase.of("simulation.gapNeedsNoLevel"));
        }
        if (follows) {
            target.level(1);
        }
        ScenarioRequests.refuseIfAny(Fault.under(pointer, ScenarioRequests.missing(target)));
        return new Career.Played(
                Action.valueOf(given.getAction().name()),
                given.getWeight(),
                target == null ? null : ScenarioRequests.convert(target),
                follows ? requireNonNullElse(given.getLevelGap(), 0) : null);
    }

    private static List<Fault> faults(XpRules rules, Career career, List<String> races) {
        if (races.size() > MAX_RACES) {
            return List.of(new Fault("/races", Fault.Kind.MISSING, Phrase.of("simulation.racesRequired", MAX_RACES)));
        }
        if (career.camp() != null && !rules.camps().containsKey(career.camp())) {
            return List.of(Fault.unknown(
                    "/camp", KeyKind.CAMP, career.camp(), rules.camps().keySet()));
        }
        List<Fault> unknown = ScenarioRequests.faultsOfEach(
                races,
                "/races",
                race -> rules.races().containsKey(race)
                        ? List.of()
                        : List.of(Fault.unknown(
                                "", KeyKind.RACE, race, rules.races().keySet())));
        return !unknown.isEmpty()
                ? unknown
                : ScenarioRequests.faultsOfEach(
                        career.actions(),
                        "/actions",
                        played -> ScenarioCheck.faults(rules, career.scenario(played, races.get(0), 1)));
    }
}
