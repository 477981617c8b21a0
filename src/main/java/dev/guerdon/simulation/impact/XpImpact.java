package dev.guerdon.simulation.impact;

import static java.util.Objects.requireNonNull;

import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.xp.Action;
import dev.guerdon.rules.xp.Experience;
import dev.guerdon.rules.xp.Outcome;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.rules.xp.XpRules;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the XP rules of two rulesets on the same typical scenarios. */
final class XpImpact {
    private static final int LEVEL = 11;
    private static final int WIDEST_GAP = 10;
    private static final List<Integer> GAPS = List.of(-5, 0, 5);
    private static final List<Integer> DEATH_LEVELS = List.of(1, LEVEL, 50);
    private static final int COINS = 1000;

    /** A race that already earned the most gets a warning only if its lead grows by more than this factor. */
    private static final double NOTABLE_GROWTH = 1.1;

    private final XpRules rules;

    /**
     * The reference race, used wherever a scenario does not vary the race. It is preferably the same in both rulesets,
     * with an XP value near 100%.
     */
    private final String typical;

    private XpImpact(XpRules rules, XpRules other) {
        this.rules = rules;
        this.typical = Collections.min(
                rules.races().keySet(),
                Comparator.<String, Boolean>comparing(
                                race -> !rules.race(race).equals(other.races().get(race)))
                        .thenComparing(race -> !other.races().containsKey(race))
                        .thenComparing(race -> Math.abs(rules.race(race).xpValuePercent()
                                + other.races()
                                        .getOrDefault(race, rules.race(race))
                                        .xpValuePercent()
                                - 200)));
    }

    static List<DraftWarning> assess(XpRules before, XpRules after, ChangeRanking ranking) {
        XpImpact was = new XpImpact(before, after);
        XpImpact is = new XpImpact(after, before);
        // A plane exists whether or not it is a camp's home, so both sides are read on the homes of either.
        List<String> planes = Stream.of(before, after)
                .flatMap(side -> side.camps().values().stream())
                .map(XpRules.Camp::homePlane)
                .distinct()
                .toList();
        ranking.compare(was.readings(planes), is.readings(planes));
        return Stream.concat(is.overtaking(was).stream(), is.flooring(was).stream())
                .toList();
    }

    private Map<ImpactMeasure.Of, Double> readings(List<String> planes) {
        Map<ImpactMeasure.Of, Double> readings = new LinkedHashMap<>();
        BiConsumer<ImpactMeasure.Of, Long> read = (what, amount) -> readings.put(what, (double) amount);
        for (String race : rules.races().keySet()) {
            HeavyWork.stopIfAbandoned();
            GAPS.forEach(gap -> read.accept(
                    ImpactMeasure.ATTACK_PER_CYCLE.of(race, typical, (gap > 0 ? "+" : "") + gap),
                    attackPerCycle(race, gap)));
            read.accept(ImpactMeasure.HEAL_PER_CYCLE.of(race), perCycle(race, Action.HEAL, opponent(typical, 0)));
            read.accept(ImpactMeasure.SPRINT_PER_CYCLE.of(race), perCycle(race, Action.SPRINT, null));
            read.accept(
                    ImpactMeasure.WORTH_AS_TARGET.of(race, typical),
                    act(typical, Action.ATTACK, opponent(race, 0)).actor().amount());
        }
        for (String camp : rules.camps().keySet()) {
            Scenario.Living ally = new Scenario.Living(LEVEL, typical, camp, 0, false, false);
            read.accept(ImpactMeasure.ATTACK_ON_ALLY.of(camp), earned(Action.ATTACK, null, camp, ally));
        }
        for (String plane : planes) {
            read.accept(
                    ImpactMeasure.ATTACK_ON_ENEMY_PLANE.of(plane),
                    earned(Action.ATTACK, plane, null, opponent(typical, 0)));
            read.accept(ImpactMeasure.TURN_ON_ENEMY_PLANE.of(plane), earned(Action.TURN, plane, null, null));
        }
        Outcome kill = act(typical, Action.ATTACK, new Scenario.Living(LEVEL, typical, null, COINS, false, true));
        Outcome dodge = act(typical, Action.ATTACK, new Scenario.Living(LEVEL, typical, null, 0, true, false));
        read.accept(ImpactMeasure.TURN.of(), earned(Action.TURN, null, null, null));
        read.accept(
                ImpactMeasure.BLOW_TAKEN.of(),
                requireNonNull(act(typical, Action.ATTACK, opponent(typical, 0)).target())
                        .amount());
        read.accept(
                ImpactMeasure.BLOW_DODGED.of(), requireNonNull(dodge.target()).amount());
        read.accept(
                ImpactMeasure.HEAL_RECEIVED.of(),
                requireNonNull(act(typical, Action.HEAL, opponent(typical, 0)).target())
                        .amount());
        for (int level : DEATH_LEVELS) {
            Outcome death = act(typical, Action.ATTACK, new Scenario.Living(level, typical, null, 0, false, true));
            read.accept(
                    ImpactMeasure.DEATH_LOSS.of(Integer.toString(level)),
                    -requireNonNull(death.target()).amount());
        }
        read.accept(ImpactMeasure.COINS_TAKEN.of(Integer.toString(COINS)), kill.coinsTransferred());
        read.accept(
                ImpactMeasure.OBJECT_HIT.of(),
                earned(Action.ATTACK, null, null, new Scenario.Inert(false, null, null)));
        read.accept(
                ImpactMeasure.OBJECT_DESTROYED.of(),
                earned(Action.ATTACK, null, null, new Scenario.Inert(true, null, null)));
        return readings;
    }

    private Optional<DraftWarning> overtaking(XpImpact before) {
        String best =
                Collections.max(rules.races().keySet(), Comparator.comparingLong(race -> attackPerCycle(race, 0)));
        double lead = lead(best);
        double formerLead = before.rules.races().containsKey(best) ? before.lead(best) : 0;
        return lead > 1 && (formerLead <= 1 || lead > formerLead * NOTABLE_GROWTH)
                ? Optional.of(new DraftWarning(
                        DraftWarning.Kind.RACE_OVERTAKES,
                        Fault.child("/xp/races", best),
                        List.of(Phrase.row(best), attackPerCycle(best, 0), bestOfTheOthers(best))))
                : Optional.empty();
    }

    private double lead(String race) {
        return rules.races().size() == 1 ? 1 : (double) attackPerCycle(race, 0) / Math.max(1, bestOfTheOthers(race));
    }

    private long bestOfTheOthers(String race) {
        return rules.races().keySet().stream()
                .filter(other -> !other.equals(race))
                .mapToLong(other -> attackPerCycle(other, 0))
                .max()
                .orElse(0);
    }

    /** Warns if the minimum gain now applies at more level gaps than before, naming the race that is most affected. */
    private Optional<DraftWarning> flooring(XpImpact before) {
        UnaryOperator<String> counterpart = race -> before.rules.races().containsKey(race) ? race : before.typical;
        ToLongFunction<String> formerly = race -> before.flooredGaps(counterpart.apply(race));
        return rules.races().keySet().stream()
                .filter(race -> flooredGaps(race) > formerly.applyAsLong(race))
                .max(Comparator.comparingLong(race -> flooredGaps(race) - formerly.applyAsLong(race)))
                .map(race -> new DraftWarning(
                        race.equals(counterpart.apply(race))
                                ? DraftWarning.Kind.FLOOR_HIDES_GAP
                                : DraftWarning.Kind.FLOOR_HIDES_GAP_OF_NEW_RACE,
                        "/xp/minimumGain",
                        List.of(
                                Phrase.row(race),
                                flooredGaps(race),
                                2 * WIDEST_GAP + 1,
                                WIDEST_GAP,
                                formerly.applyAsLong(race),
                                Phrase.row(counterpart.apply(race)))));
    }

    private long flooredGaps(String race) {
        return IntStream.rangeClosed(-WIDEST_GAP, WIDEST_GAP)
                .filter(gap ->
                        act(race, Action.ATTACK, opponent(typical, gap)).actor().floored())
                .count();
    }

    private long attackPerCycle(String race, int gap) {
        return perCycle(race, Action.ATTACK, opponent(typical, gap));
    }

    private long perCycle(String race, Action action, Scenario.@Nullable Target target) {
        return act(race, action, target).actor().amount() * rules.race(race).birthActionPoints();
    }

    private long earned(
            Action action, @Nullable String plane, @Nullable String camp, Scenario.@Nullable Target target) {
        return Experience.of(rules, new Scenario(action, plane, new Scenario.Actor(LEVEL, typical, camp, null), target))
                .actor()
                .amount();
    }

    private Outcome act(String race, Action action, Scenario.@Nullable Target target) {
        return Experience.of(rules, new Scenario(action, null, new Scenario.Actor(LEVEL, race, null, null), target));
    }

    private static Scenario.Living opponent(String race, int gap) {
        return new Scenario.Living(LEVEL + gap, race, null, 0, false, false);
    }
}
