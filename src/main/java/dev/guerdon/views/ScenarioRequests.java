package dev.guerdon.views;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.XpActor;
import dev.guerdon.contract.model.XpScenario;
import dev.guerdon.contract.model.XpTarget;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.xp.Action;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.rules.xp.ScenarioCheck;
import dev.guerdon.rules.xp.XpRules;
import dev.guerdon.ruleset.Drafts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Validates the XP scenarios of a request, and converts them to the rules' own type. */
public final class ScenarioRequests {
    private ScenarioRequests() {}

    public static Scenario read(XpScenario scenario, String pointer) {
        refuseIfAny(Fault.under(pointer, missing(scenario.getTarget())));
        return convert(scenario);
    }

    public static List<Scenario> readAll(List<XpScenario> scenarios, String pointer, Boost ofBothSides) {
        refuseIfAny(faultsOfEach(scenarios, pointer, scenario -> missing(scenario.getTarget())));
        return scenarios.stream()
                .map(scenario -> convert(scenario).withBoosts(ofBothSides, ofBothSides))
                .toList();
    }

    public static void refuseIfAny(List<Fault> faults) {
        if (!faults.isEmpty()) {
            throw Refusal.invalid(faults);
        }
    }

    /** Refuses the request if the scenario is impossible under the main rules, or under those compared with them. */
    public static void check(Drafts.Pair rulesets, Function<XpRules, List<Fault>> faultsUnder) {
        rulesets.both().forEach(ruleset -> {
            List<Fault> faults = faultsUnder.apply(ruleset.xp());
            if (!faults.isEmpty()) {
                throw Refusal.of(
                        ErrorCode.INVALID_SCENARIO, Phrase.of("scenarios.correctScenario", ruleset.describe()), faults);
            }
        });
    }

    public static void checkOne(Drafts.Pair rulesets, Scenario scenario) {
        check(rulesets, rules -> Fault.under("/scenario", ScenarioCheck.faults(rules, scenario)));
    }

    public static <T> List<Fault> faultsOfEach(List<T> entries, String pointer, Function<T, List<Fault>> faultsOf) {
        List<Fault> faults = new ArrayList<>();
        for (int i = 0; i < entries.size() && faults.size() < Fault.MAX_LISTED; i++) {
            for (Fault fault : faultsOf.apply(entries.get(i))) {
                faults.add(fault.under(pointer + "/" + i));
            }
        }
        return faults;
    }

    /** A target that is not inert needs a level and a race. OpenAPI cannot express that, so it is checked here. */
    public static List<Fault> missing(@Nullable XpTarget target) {
        List<Fault> missing = new ArrayList<>(0);
        if (target != null && !target.getInert()) {
            if (target.getLevel() == null) {
                missing.add(new Fault("/target/level", Fault.Kind.MISSING, Phrase.of("scenarios.requiredUnlessInert")));
            }
            if (target.getRace() == null) {
                missing.add(new Fault("/target/race", Fault.Kind.MISSING, Phrase.of("scenarios.requiredUnlessInert")));
            }
        }
        return missing;
    }

    private static Scenario convert(XpScenario scenario) {
        XpActor actor = scenario.getActor();
        return new Scenario(
                Action.valueOf(scenario.getAction().name()),
                scenario.getPlane(),
                new Scenario.Actor(actor.getLevel(), actor.getRace(), actor.getCamp(), actor.getMaxActionPoints()),
                scenario.getTarget() == null ? null : convert(scenario.getTarget()));
    }

    public static Scenario.Target convert(XpTarget target) {
        return target.getInert()
                ? new Scenario.Inert(target.getDies(), target.getRace(), target.getCamp())
                : new Scenario.Living(
                        target.getLevel(),
                        target.getRace(),
                        target.getCamp(),
                        requireNonNullElse(target.getCoins(), 0L),
                        target.getDodged(),
                        target.getDies());
    }
}
