package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.Bin;
import dev.guerdon.contract.model.FlagSample;
import dev.guerdon.contract.model.KingdomSample;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.Estimates;
import dev.guerdon.simulation.Histograms;
import dev.guerdon.simulation.RangeMerge;
import dev.guerdon.simulation.WorkAllowance;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Plays, merges and compares kingdom runs. The same code merges the runs of one request and the answers of several. */
public final class KingdomSamples {
    private static final long STEPS_WITHOUT_KEY = 200_000_000;

    private KingdomSamples() {}

    /** Refuses a request that is too much work. {@code times} is how many times the whole set of runs may be played. */
    public static void requireAllowed(World world, Drafts.Pair rulesets, int runs, int times, WorkAllowance allowance) {
        rulesets.both()
                .forEach(ruleset -> allowance.require(
                        "/runs", runs, times * world.stepsForARun(ruleset.bounties()), STEPS_WITHOUT_KEY));
    }

    public static KingdomSample play(
            RunSetup setup, String fingerprint, long seed, long firstRun, int runs, HeavyWork work) {
        return work.fold(runs, index -> playOne(setup, fingerprint, seed, firstRun + index), KingdomSamples::join);
    }

    /** Plays each run under both setups before the next, because a difference's interval needs the pairs. */
    public static KingdomSample compare(
            RunSetup main, RunSetup other, String fingerprint, long seed, long firstRun, int runs, HeavyWork work) {
        return work.fold(
                        runs,
                        index -> KingdomComparison.ofOneRun(
                                playOne(main, fingerprint, seed, firstRun + index),
                                playOne(other, fingerprint, seed, firstRun + index)),
                        KingdomComparison::join)
                .answer();
    }

    private static KingdomSample playOne(RunSetup setup, String fingerprint, long seed, long number) {
        KingdomRun run = new KingdomRun(setup, seed, number);
        while (!run.isOver()) {
            run.advance();
        }
        Ruleset ruleset = setup.ruleset();
        return new KingdomSample(
                ruleset.ref(),
                ruleset.draft(),
                fingerprint,
                Long.toString(seed),
                number,
                1L,
                ruleset.bounties().ticksPerSecond(),
                Estimates.ofOne(run.game().heroes().stream()
                        .filter(hero -> !hero.isPresent())
                        .count()),
                Estimates.ofOne(run.flagProgress().stream()
                        .mapToLong(FlagProgress::cost)
                        .sum()),
                run.flagProgress().stream().map(FlagProgress::sample).toList());
    }

    public static KingdomSample merge(List<KingdomSample> parts) {
        Function<KingdomSample, RangeMerge.Span> spanOf =
                part -> new RangeMerge.Span(question(part), part.getFirstRun(), part.getRuns());
        if (parts.stream().anyMatch(part -> part.getComparison() == null)) {
            return RangeMerge.merge(parts, spanOf, KingdomSamples::join);
        }
        List<KingdomComparison> comparisons =
                parts.stream().map(KingdomComparison::in).toList();
        return RangeMerge.merge(comparisons, spanOf.compose(KingdomComparison::main), KingdomComparison::join)
                .answer();
    }

    private static List<?> question(KingdomSample part) {
        return List.of(
                part.getFingerprint(),
                part.getSeed(),
                part.getBounties().size(),
                part.getComparison() == null ? List.of() : question(part.getComparison()));
    }

    /** Joins one side. The second sample's range of runs must start where the first's ends. */
    static KingdomSample join(KingdomSample first, KingdomSample second) {
        long runs = AnswerNumbers.sum(first.getRuns(), second.getRuns());
        return new KingdomSample(
                first.getRuleset(),
                first.getDraft(),
                first.getFingerprint(),
                first.getSeed(),
                first.getFirstRun(),
                runs,
                first.getTicksPerSecond(),
                Estimates.merge(first.getDeaths(), second.getDeaths(), runs),
                Estimates.merge(first.getCost(), second.getCost(), runs),
                IntStream.range(0, first.getBounties().size())
                        .mapToObj(flag -> join(
                                first.getBounties().get(flag),
                                second.getBounties().get(flag),
                                runs))
                        .toList());
    }

    private static FlagSample join(FlagSample one, FlagSample other, long runs) {
        List<Bin> ticks = Histograms.merge(one.getTicksHistogram(), other.getTicksHistogram());
        return new FlagSample(
                        one.getType(),
                        one.getReward(),
                        Estimates.merge(one.getTaken(), other.getTaken(), runs),
                        Estimates.merge(one.getCompleted(), other.getCompleted(), runs),
                        AnswerNumbers.combine(one.getOutcomes(), other.getOutcomes(), 0L, AnswerNumbers::sum),
                        ticks,
                        Estimates.merge(one.getDeaths(), other.getDeaths(), runs),
                        Estimates.merge(one.getCost(), other.getCost(), runs))
                .target(one.getTarget())
                .raiseOutcomes(
                        one.getRaiseOutcomes() == null || other.getRaiseOutcomes() == null
                                ? null
                                : AnswerNumbers.combine(
                                        one.getRaiseOutcomes(), other.getRaiseOutcomes(), 0L, AnswerNumbers::sum))
                .ticks(Histograms.percentiles(ticks));
    }
}
