package dev.guerdon.simulation.impact;

import dev.guerdon.contract.model.FlagSample;
import dev.guerdon.contract.model.KingdomSample;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.bounty.Hero;
import dev.guerdon.rules.bounty.Judgement;
import dev.guerdon.rules.bounty.Offer;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.bounty.Posting;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.WorkAllowance;
import dev.guerdon.simulation.kingdom.KingdomSamples;
import dev.guerdon.simulation.kingdom.Presets;
import dev.guerdon.simulation.kingdom.RunSetup;
import dev.guerdon.simulation.kingdom.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Compares the bounty rules of two rulesets. It offers each type of bounty to the same sample of heroes under both, and
 * plays the preset worlds with the same seed.
 */
record BountyImpact(int runs, long seed, WorkAllowance allowance, HeavyWork work) {
    private static final List<Integer> LEVELS = List.of(1, 3, 6, 10);
    private static final List<Double> TRAITS = List.of(0.1, 0.5, 0.9);
    private static final List<Integer> DISTANCES = List.of(10, 30, 60);
    private static final int ATTACK = 10;
    private static final int THREAT = 8;
    private static final List<Bounty.Type> PAYING = Stream.of(Bounty.Type.values())
            .filter(type -> type != Bounty.Type.WARNING)
            .toList();

    List<DraftWarning> assess(Ruleset before, Ruleset after, ChangeRanking ranking) {
        ranking.compare(readings(before), readings(after));
        if (runs > 0) {
            Presets.all().forEach((name, world) -> {
                RunSetup was = RunSetup.of(new World(world, allowance), before);
                RunSetup is = RunSetup.of(new World(world, allowance), after);
                rank(name, KingdomSamples.compare(is, was, "", seed, 0, runs, work), ranking);
            });
        }
        return PAYING.stream()
                .filter(type -> isEverTaken(before.bounties(), type) && !isEverTaken(after.bounties(), type))
                .map(EnumNames::camelCase)
                .map(type -> new DraftWarning(
                        DraftWarning.Kind.BOUNTY_NEVER_TAKEN, "/bounties/types/" + type, List.of(Phrase.choice(type))))
                .toList();
    }

    private static Map<ImpactMeasure.Of, Double> readings(Ruleset ruleset) {
        BountyRules rules = ruleset.bounties();
        Map<ImpactMeasure.Of, Double> readings = new LinkedHashMap<>();
        for (Bounty.Type type : Bounty.Type.values()) {
            readings.put(
                    ImpactMeasure.DEFAULT_COST.of(EnumNames.camelCase(type)), (double) Posting.cost(rules, type, null));
        }
        for (Bounty.Type type : PAYING) {
            readings.put(ImpactMeasure.BOUNTY_XP.of(EnumNames.camelCase(type)), (double)
                    rules.of(type).xp());
            LEVELS.forEach(level -> readings.put(
                    ImpactMeasure.UPTAKE.of(EnumNames.camelCase(type), level.toString()), uptake(rules, type, level)));
        }
        return readings;
    }

    private static void rank(String preset, KingdomSample sample, ChangeRanking ranking) {
        for (int flag = 0; flag < sample.getBounties().size(); flag++) {
            FlagSample is = sample.getBounties().get(flag);
            FlagSample was = sample.getComparison().getBounties().get(flag);
            // Type and target identify a flag, since no preset has two paying flags of one type without a target.
            String[] subject = {preset, is.getType() + (is.getTarget() == null ? "" : " " + is.getTarget())};
            ranking.add(
                    ImpactMeasure.COMPLETION.of(subject),
                    was.getCompleted().getRate(),
                    is.getCompleted().getRate(),
                    was.getDifferenceIntervals().getCompleted());
            // A flag that never completes has no median time, and its completion already shows the change.
            if (was.getTicks() != null && is.getTicks() != null) {
                ranking.add(
                        ImpactMeasure.MEDIAN_TICKS.of(subject),
                        (double) was.getTicks().getP50(),
                        (double) is.getTicks().getP50(),
                        was.getDifferenceIntervals().getMedianTicks());
            }
        }
    }

    private static boolean isEverTaken(BountyRules rules, Bounty.Type type) {
        return LEVELS.stream().anyMatch(level -> uptake(rules, type, level) > 0);
    }

    /** The share of heroes that accept the default reward, over every mix of traits and every distance. */
    private static double uptake(BountyRules rules, Bounty.Type type, int level) {
        int mixes = TRAITS.size() * TRAITS.size() * TRAITS.size() * TRAITS.size();
        int takers = 0;
        for (int distance : DISTANCES) {
            Offer offer = new Offer(
                    type,
                    rules.of(type).defaultReward(),
                    0,
                    false,
                    distance,
                    0,
                    Integer.MAX_VALUE,
                    false,
                    0,
                    false,
                    type == Bounty.Type.KILL ? THREAT : null,
                    distance);
            for (int mix = 0; mix < mixes; mix++) {
                takers += Judgement.wouldAccept(rules, hero(level, mix), offer) ? 1 : 0;
            }
        }
        return AnswerNumbers.share(takers, mixes * DISTANCES.size());
    }

    private static Hero hero(int level, int mix) {
        int kinds = TRAITS.size();
        return new Hero(
                "",
                level,
                new Point(0, 0),
                100,
                ATTACK,
                0,
                0,
                TRAITS.get(mix % kinds),
                TRAITS.get(mix / kinds % kinds),
                TRAITS.get(mix / kinds / kinds % kinds),
                TRAITS.get(mix / kinds / kinds / kinds),
                false,
                false,
                false,
                false,
                Hero.Mind.BLANK);
    }
}
